about: Only a child's own children share its ledger, so a deeper one spends outside the tree's limits.
file: threads/thread.ts
replace: |-
  this.ledger = parent?.parent
        ? parent.ledger
with: |-
  this.ledger = parent?.depth === 1
        ? parent.ledger
witness:
  limits: { maxDepth: 3, maxTreeModelCalls: 6 }
  agents:
    lead: { script: [{ calls: [{ delegate: manager }] }] }
    manager: { script: [{ calls: [{ delegate: worker }] }] }
    worker: { script: [{ calls: [{ delegate: helper }] }] }
    helper: { script: [{ repeat: 8, calls: [{ tool: search }] }] }
  expect: { totals: { modelCalls: 6 } }
