about: The replay takes the record of an outcome that went to the host for a stop, so after a restart the lead is shown a result that was not meant for it.
file: storage/replay.ts
replace: |-
  entry.type === 'shown') replayed.shown.add(entry.callId);
with: |-
  entry.type === 'shown') replayed.stopped.add(entry.callId);
witness:
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - takes: 1s
        - takes: 1s
    worker: { script: [{ takes: 1s }] }
  events: [{ at: 1m, do: resume, of: job }, { at: 2m, do: crash }, { at: 3m, do: prompt }]
  expect: { rounds: [{ outcome: answered }, { delivered: [] }] }
