about: A budget counts as in force once calls are counted, so the result hides that its runner was exempt.
file: work/budget.ts
replace: |-
  return this.binds && this.isCounted;
with: |-
  return this.isCounted;
witness:
  host: { budgets: false }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job, maxModelCalls: 2 }] }] }
    worker: { script: [{ repeat: 4, calls: [{ tool: search }] }] }
  expect: { calls: { job: { budgetEnforced: false } } }
