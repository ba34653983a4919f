about: The budget of the parent's leg comes before the one in the limits, so a helper is cut short by its parent's small budget.
file: work/budget.ts
replace: |-
  agents ?? maxModelCalls ?? parents;
with: |-
  agents ?? parents ?? maxModelCalls;
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: manager, maxModelCalls: 3 }] }] }
    manager: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ repeat: 6, calls: [{ tool: search }] }] }
  expect: { calls: { job: { status: completed } } }
