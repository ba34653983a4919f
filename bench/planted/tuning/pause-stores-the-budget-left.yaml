about: A pause stores what is left of the budget along with the calls made, so the next host takes them off twice.
file: work/leg.ts
replace: |-
  budget: budget.limit,
with: |-
  budget: budget.limit && Math.max(1, budget.limit - budget.used),
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job, maxModelCalls: 7 }] }] }
    worker: { script: [{ repeat: 5, calls: [{ tool: search, takes: 10s }] }] }
  events: [{ at: 28s, do: drain }]
  expect: { calls: { job: { child: { state: completed } } } }
