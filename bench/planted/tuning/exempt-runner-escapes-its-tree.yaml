about: The tree's limit is checked only where a budget is in force, so a runner that is exempt from its budget spends without end.
file: work/spend.ts
replace: |-
  if (leg.hasAccess && !thread.ledger.allowsModelCall) leg.exhaust('tree');
with: |-
  if (leg.hasAccess && budget.inForce && !thread.ledger.allowsModelCall) leg.exhaust('tree');
witness:
  host: { budgets: false }
  limits: { maxTreeModelCalls: 4 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ repeat: 8, calls: [{ tool: search }] }] }
  expect: { calls: { job: { status: budget_exhausted } }, totals: { modelCalls: 4 } }
