about: A leg that has spent its budget gets its wrap-up even when its tree has no calls left.
file: work/spend.ts
replace: |-
  if (leg.hasAccess && !thread.ledger.allowsModelCall) leg
with: |-
  if (leg.hasAccess && !budget.isSpent && !thread.ledger.allowsModelCall) leg
witness:
  limits: { maxTreeModelCalls: 3 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, maxModelCalls: 3 }] }] }
    worker: { script: [{ repeat: 9, calls: [{ tool: search }] }] }
  expect: { totals: { modelCalls: 3 } }
