about: A tree's limit on tokens counts only its input, so a child that writes at length goes on past it.
file: threads/ledger.ts
replace: |-
  inputTokens + outputTokens < this.maxTokens
with: |-
  inputTokens < this.maxTokens
witness:
  limits: { maxTreeTokens: 4000 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ size: 20000, repeat: 5, calls: [{ tool: save }] }] }
  expect: { calls: { job: { child: { toolCalls: 1 } } } }
