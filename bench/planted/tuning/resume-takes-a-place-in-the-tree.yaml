about: Each leg adds its child to the tree's count, so a resume uses up a place and a delegation within the limit is refused.
file: threads/thread.ts
replace: |-
  if (!this.parent || this.parent.ownChildren.has(this.id)) return;
with: |-
  if (!this.parent) return;
witness:
  limits: { maxTreeChildren: 2 }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - calls: [{ resume: job }]
    worker: { script: [{ takes: 1s }, { calls: [{ delegate: helper, as: help }] }] }
    helper: {}
  expect: { calls: { help: { status: completed } } }
