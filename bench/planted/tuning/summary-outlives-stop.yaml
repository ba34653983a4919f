about: The wait for the host's summary does not end with its work, so after a stop the summary is not aborted and its timer runs on.
file: work/make-room.ts
replace: |-
  await within(allowedMs, work.whileLive(Promise.resolve(asked)));
with: |-
  await within(allowedMs, asked);
witness:
  model: { contextWindow: 4000 }
  host: { shorten: { takes: 5m } }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ repeat: 12, calls: [{ tool: search, size: 2000 }] }] }
  events: [{ at: 1m, do: stop }]
