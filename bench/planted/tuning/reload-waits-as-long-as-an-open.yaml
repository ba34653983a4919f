about: Reading a child back is bounded by startTimeout, so a read that hangs holds its resume for a minute and not for storeTimeout.
file: storage/reload.ts
replace: |-
  limits.storeTimeout, id)
with: |-
  limits.startTimeout, id)
witness:
  store: { outages: [{ of: reads, from: 2s, for: 20s, fault: hang }] }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - calls: [{ resume: job, as: more }]
    worker: {}
  expect: { calls: { more: { status: not_started, reason: not_stored, settledAt: 8s } } }
