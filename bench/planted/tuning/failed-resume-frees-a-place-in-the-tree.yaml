about: Any leg that never started is taken off its tree's count of children, so a resume that fails to start lets the tree grow past its limit.
file: threads/thread.ts
replace: |-
  else if (!this.ending && this.parent?.ownChildren.delete(this.id)) this.ledger.takeBackChild();
with: |-
  else {
        if (!this.ending) this.parent?.ownChildren.delete(this.id);
        this.ledger.takeBackChild();
      }
witness:
  limits: { maxTreeChildren: 2 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker }] }] }
    worker:
      script:
        - calls: [{ delegate: helper, as: help }]
        - calls: [{ resume: help, start: { fault: error } }]
        - calls: [{ delegate: helper, as: extra }]
    helper: {}
  expect: { calls: { extra: { status: not_started, reason: tree_limit } } }
