about: A delegation is cancelled before its start, because the call beside it had nobody to ask.
host: { approver: false }
store: {}
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: c1 }]
      - calls: [{ resume: c1 }]
  worker:
    script:
      - fault: quota
        times: 1
        calls: [{ delegate: worker }, { tool: search, approval: { answer: deny } }]
