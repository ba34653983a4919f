about: Recovery charges a tree with the calls of its first child alone, so a crash gives back all that the helpers had spent.
file: threads/thread.ts
replace: |-
  this.ledger.spend(spent.modelCalls);
with: |-
  if (this.depth === 1) this.ledger.spend(spent.modelCalls);
witness:
  limits: { maxTreeModelCalls: 8 }
  agents:
    lead: { script: [{ calls: [{ delegate: manager, as: first }] }, {}, { calls: [{ resume: first, as: again }] }] }
    manager: { script: [{ calls: [{ delegate: worker }] }] }
    worker: { script: [{ repeat: 10, calls: [{ tool: search }] }] }
  events: [{ at: 30s, do: crash }, { at: 1m, do: prompt }]
  expect: { calls: { again: { status: not_started } } }
