about: A call that asks for a budget of 0 gets that and not the default, so its child does no work.
file: work/budget.ts
replace: |-
  if (!asked) return usual;
with: |-
  if (asked === undefined) return usual;
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job, maxModelCalls: 0 }] }] }
    worker: { script: [{ calls: [{ tool: search }] }] }
  expect: { calls: { job: { status: completed } } }
