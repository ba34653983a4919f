about: Replay passes over the record of messages that came too late, so after a restart a child is given one whose sender was told that it had finished.
file: storage/replay.ts
replace: |-
  if (entry.type === 'undelivered') for (const callId of entry.callIds) replayed.shown.add(callId);
with: |-
  if (entry.type === 'undelivered') for (const callId of entry.callIds) replayed.stopped.add(callId);
witness:
  limits: { maxWait: 5s }
  store: { outages: [{ from: 9s, for: 1500ms, takes: 3s }] }
  agents:
    lead:
      script:
        - { calls: [{ delegate: worker, as: job }] }
        - { takes: 4s, calls: [{ send: job }] }
        - {}
        - { calls: [{ resume: job }] }
    worker: { script: [{ takes: 10s }] }
  events: [{ at: 1m, do: crash }, { at: 2m, do: prompt }]
