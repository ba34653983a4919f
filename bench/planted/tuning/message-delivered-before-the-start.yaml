about: A message counts as delivered although its child has not started, and may never do so.
file: tools/sub-threads.ts
replace: |-
  answer(stored && leg.started ? 'delivered'
with: |-
  answer(stored ? 'delivered'
witness:
  limits: { startTimeout: 5s }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job, start: { takes: 20s, fault: error } }]
        - calls: [{ send: job, as: note }]
    worker: {}
  expect: { calls: { note: { status: unconfirmed } }, totals: { children: 0 } }
