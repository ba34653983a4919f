about: A wrap-up call is not charged to the tree, so resumes take the tree past its limit on model calls.
file: work/spend.ts
replace: |-
  thread.ledger.spend(1);
    budget.spend(1);
    if (isSpent) return wrapUp(leg, model);
with: |-
  budget.spend(1);
    if (isSpent) return wrapUp(leg, model);
    thread.ledger.spend(1);
witness:
  limits: { maxTreeModelCalls: 5 }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job, maxModelCalls: 2 }]
        - calls: [{ resume: job }]
    worker: { script: [{ repeat: 9, calls: [{ tool: search }] }] }
  expect: { totals: { modelCalls: 5 } }
