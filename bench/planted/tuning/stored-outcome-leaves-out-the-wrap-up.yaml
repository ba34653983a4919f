about: An outcome's record counts no more calls than the budget, so each restart gives a tree its wrap-ups back.
file: work/leg.ts
replace: |-
  started, outcome, modelCalls: this.budget.used }
with: |-
  started, outcome, modelCalls: Math.min(this.budget.used, this.budget.limit ?? Infinity) }
witness:
  limits: { maxTreeModelCalls: 6 }
  agents:
    lead:
      script:
        - { calls: [{ delegate: worker, as: job, maxModelCalls: 2 }] }
        - {}
        - { calls: [{ resume: job }] }
    worker: { script: [{ repeat: 10, calls: [{ tool: search }] }] }
  events: [{ at: 1m, do: crash }, { at: 2m, do: prompt }]
