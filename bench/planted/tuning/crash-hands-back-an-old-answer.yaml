about: The outcome of a leg that a crash cut off is made from the whole transcript, so an earlier leg's answer passes for its partial work.
file: storage/replay.ts
replace: |-
  interrupted(own, used);
with: |-
  interrupted(messages, used);
witness:
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: first }]
        - calls: [{ resume: first }]
        - calls: [{ wait: first, as: outcome }]
    worker: { script: [{ says: The tide is at noon. }, { takes: 20s }] }
  events: [{ at: 10s, do: crash }, { at: 20s, do: prompt }]
  expect: { calls: { outcome: { partial: none } } }
