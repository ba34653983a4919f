about: The check of a tree's model calls is off by one, so the tree passes its limit.
file: threads/ledger.ts
replace: |-
  this.modelCalls < this.maxModelCalls
with: |-
  this.modelCalls <= this.maxModelCalls
witness:
  limits: { maxTreeModelCalls: 4 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ repeat: 9, calls: [{ tool: search }] }] }
  expect: { calls: { job: { child: { modelCalls: 4 } } } }
