about: A budget that is restored stays one call short of its count, so each drain lets a child go one call past its budget.
file: work/budget.ts
replace: |-
  this.takeWarning(warnRatio);
      this.count = modelCalls;
with: |-
  this.takeWarning(warnRatio);
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job, maxModelCalls: 4 }] }] }
    worker: { script: [{ repeat: 20, calls: [{ tool: search, takes: 5s }] }] }
  events: [{ at: 10s, do: drain }, { at: 2m, do: prompt }]
  expect: { totals: { modelCalls: 5 } }
