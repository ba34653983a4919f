about: A message is written to its sender's records, so after a restart the lead is shown it as if from a parent.
file: tools/sub-threads.ts
replace: |-
  child.journal.append({ type: 'message'
with: |-
  call.caller.thread.journal.append({ type: 'message'
witness:
  limits: { maxWait: 5s }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }, { calls: [{ send: job }] }] }
    worker: { script: [{ repeat: 3, calls: [{ tool: search, takes: 5s }] }] }
  events: [{ at: 40s, do: crash }, { at: 50s, do: prompt }]
