about: The model calls that a runner reports are not charged to its tree, so resumes pass the tree's limit.
file: work/leg-run.ts
replace: |-
  leg.thread.ledger.spend(modelCalls);
with: ''
witness:
  limits: { maxTreeModelCalls: 2 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }, { calls: [{ resume: job }] }, { calls: [{ resume: job, as: again }] }] }
    worker: { runner: remote }
  expect: { calls: { again: { status: not_started } } }
