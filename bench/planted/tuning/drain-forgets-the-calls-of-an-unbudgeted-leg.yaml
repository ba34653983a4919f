about: A leg's count of calls is restored only if it has a budget, so with budgets off a second restart gives its tree the earlier calls back.
file: work/carry-on.ts
replace: |-
  if (pause.modelCalls > 0) budget.restore(
with: |-
  if (pause.budget !== null && pause.modelCalls > 0)
      budget.restore(
witness:
  limits: { maxModelCalls: null, maxTreeModelCalls: 8 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ repeat: 20, calls: [{ tool: search, takes: 10s }] }] }
  events: [{ at: 30s, do: drain }, { at: 1m, do: drain }]
  expect: { totals: { modelCalls: 8 } }
