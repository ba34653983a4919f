about: Only a whole reply is charged for its tokens, so a child whose replies are cut short can be resumed past its tree's limit.
file: work/model-call.ts
replace: |-
  work.spendTokens(usage);
with: |-
  if (ok) work.spendTokens(usage);
witness:
  limits: { maxTreeTokens: 10 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }, { calls: [{ resume: job, as: again }] }] }
    worker: { script: [{ fault: cut-calls, calls: [{ tool: search }] }] }
  expect: { calls: { again: { status: not_started } } }
