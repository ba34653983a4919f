about: A call's budget is held to the usual one even where the ceiling is higher, so a child is cut short of what the host allowed.
file: work/budget.ts
replace: |-
  Math.min(asked, (budgetCeiling === undefined ? usual : budgetCeiling) ?? Infinity)
with: |-
  Math.min(asked, usual ?? Infinity, budgetCeiling ?? Infinity)
witness:
  limits: { maxModelCalls: 3, budgetCeiling: 10 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, maxModelCalls: 8 }] }] }
    worker: { script: [{ repeat: 5, calls: [{ tool: search }] }] }
