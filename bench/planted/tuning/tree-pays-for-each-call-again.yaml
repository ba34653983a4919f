about: A tree is charged with its leg's running total at each call, so it runs out with tokens to spare.
file: work/work.ts
replace: |-
  this.thread.ledger.spendTokens(usage);
with: |-
  this.thread.ledger.spendTokens(this.usage);
witness:
  limits: { maxTreeTokens: 20000 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ repeat: 8, calls: [{ tool: search }] }] }
  expect: { calls: { job: { resumable: true } } }
