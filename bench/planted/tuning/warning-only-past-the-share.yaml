about: A child is warned only once it is past its share of the budget, so one with five calls is never warned at all.
file: work/budget.ts
replace: |-
  (this.limit as number) >= ratio;
with: |-
  (this.limit as number) > ratio;
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job, maxModelCalls: 5 }] }] }
    worker: { script: [{ repeat: 8, calls: [{ tool: search }] }] }
