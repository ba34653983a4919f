about: The ledger adds one call whatever it is charged, so a restart gives a tree back nearly all that it had spent.
file: threads/ledger.ts
replace: |-
  this.modelCalls += modelCalls;
with: |-
  if (modelCalls > 0) this.modelCalls += 1;
witness:
  limits: { maxTreeModelCalls: 8 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }, {}, { calls: [{ resume: job, as: again }] }] }
    worker: { maxModelCalls: 5, script: [{ repeat: forever, calls: [{ tool: search }] }] }
  events: [{ at: 1m, do: crash }, { at: 2m, do: prompt }]
  expect: { totals: { modelCalls: 8 } }
