about: A budget that is restored forgets that its warning was given, so a child is warned again after a drain.
file: work/budget.ts
replace: |-
  this.count = modelCalls - 1;
      this.takeWarning(warnRatio);
      this.count = modelCalls;
with: |-
  this.count = modelCalls;
witness:
  limits: { budgetWarnRatio: 0.3 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job, maxModelCalls: 10 }] }] }
    worker: { script: [{ takes: 2s, repeat: 7, calls: [{ tool: search }] }] }
  events: [{ at: 12s, do: drain }]
