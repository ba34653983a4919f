about: A child that runs out of budget hands back its summary alone, so a report that it wrote earlier cannot be read.
file: work/leg.ts
replace: |-
  limit, partial, ...this.earlierThan(summary) });
with: |-
  limit, partial });
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job, maxModelCalls: 2 }] }] }
    worker: { script: [{ size: 3000, calls: [{ tool: save }] }, { repeat: 5, calls: [{ tool: search }] }] }
  expect: { calls: { job: { status: budget_exhausted, text: It wrote more before its last turn } } }
