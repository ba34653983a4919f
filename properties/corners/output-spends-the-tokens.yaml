about: What a child writes counts against its tree's tokens as much as what it reads.
limits: { maxTreeTokens: 3000 }
agents:
  lead: { script: [{ calls: [{ delegate: writer, as: job }] }] }
  writer: { script: [{ size: 16000, calls: [{ tool: save }] }] }
expect:
  calls:
    job: { status: budget_exhausted, child: { modelCalls: 1 } }
