about: The top agent's children share its ledger, so one tree's calls use up those of the next.
file: threads/thread.ts
replace: |-
  this.ledger = parent?.parent
with: |-
  this.ledger = parent
witness:
  limits: { maxTreeModelCalls: 6 }
  agents:
    lead:
      script:
        - { calls: [{ delegate: worker, as: job }] }
        - { calls: [{ delegate: worker, as: next }] }
    worker: { script: [{ repeat: 3, calls: [{ tool: search }] }] }
  expect: { calls: { next: { status: completed } } }
