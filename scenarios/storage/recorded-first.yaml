about: A child is recorded before it starts, a tool call before it runs, and an outcome before it is delivered.
store: { takes: 2s }
agents:
  lead:
    script: [{ calls: [{ delegate: worker, as: work }] }]
  worker:
    script: [{ calls: [{ tool: write_file, as: tool }] }]
expect:
  calls:
    tool: { status: completed, issuedAt: 4s, settledAt: 6s }
    work: { status: completed, settledAt: 9s, resumable: true }
