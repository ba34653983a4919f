about: The model call that a crash cut off is not charged to the tree, so a resume takes it past its limit.
file: storage/replay.ts
replace: |-
  // An interrupted leg may have had one more model call in flight.
      replayed.modelCalls += stored?.modelCalls ?? made + 1;
with: |-
  replayed.modelCalls += stored?.modelCalls ?? made;
witness:
  limits: { maxTreeModelCalls: 5 }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - calls: [{ resume: job }]
    worker: { script: [{ repeat: 9, takes: 10s, calls: [{ tool: search }] }] }
  events: [{ at: 25s, do: crash }, { at: 1m, do: prompt }]
  expect: { totals: { modelCalls: 5 } }
