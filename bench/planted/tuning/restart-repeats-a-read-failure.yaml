about: The replay counts only results that are no errors as read, so after a restart the lead is told again of a failure that it has dealt with.
file: storage/replay.ts
replace: |-
  if (result.shown !== undefined) replayed.shown.add
with: |-
  if (result.shown !== undefined && !result.message.isError) replayed.shown.add
witness:
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - takes: 1s
        - takes: 1s
    worker: { script: [{ fault: error }] }
  events: [{ at: 1m, do: crash }, { at: 2m, do: prompt }]
  expect: { rounds: [{ outcome: answered }, { delivered: [] }] }
