about: A call waits for the rule of a runner above when the call beside it ends the leg.
host: { approver: false }
agents:
  lead:
    runner: hooks
    script:
      - calls: [{ delegate: helper }]
  helper:
    script:
      - calls: [{ delegate: worker }, { tool: search, approval: { answer: approve } }]
