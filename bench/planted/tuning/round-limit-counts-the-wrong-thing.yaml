about: A round's limit on children is passed as its limit on model calls, so the lead can start any number.
file: work/round.ts
replace: |-
  new Ledger(null, maxRoundChildren)
with: |-
  new Ledger(maxRoundChildren, null)
witness:
  limits: { maxRoundChildren: 2 }
  agents:
    lead:
      script:
        - { calls: [{ delegate: worker, count: 2 }] }
        - { calls: [{ delegate: worker, as: job }] }
    worker: {}
  expect: { calls: { job: { status: not_started } } }
