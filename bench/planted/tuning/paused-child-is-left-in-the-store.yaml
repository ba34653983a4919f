about: Recovery unloads the transcript of a paused child too, so one that is stopped before it goes on hands back none of its work.
file: storage/recovery.ts
replace: |-
  if (parent && !paused) thread.transcript.unload();
with: |-
  if (parent) thread.transcript.unload();
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: manager, as: job }] }] }
    manager: { script: [{ says: Half of the plan is done., calls: [{ delegate: worker }] }] }
    worker: { script: [{ takes: 2m }] }
  events: [{ at: 10s, do: drain }, { at: 30s, do: stop }, { at: 1m, do: prompt }]
