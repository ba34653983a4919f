about: A wrap-up takes no provider slot, so more model calls run at once than the host allows.
file: work/spend.ts
replace: |-
  if (!modelSlots || !leg.hasAccess ||
with: |-
  if (!modelSlots || !leg.hasAccess || leg.budget.isSpent ||
witness:
  limits: { maxConcurrentModelCalls: 1 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job, maxModelCalls: 1 }, { delegate: thinker }] }] }
    worker: { script: [{ repeat: 3, calls: [{ tool: search, takes: 2s }] }] }
    thinker: { script: [{ takes: 30s }] }
  expect: { calls: { job: { settledAt: 33s } } }
