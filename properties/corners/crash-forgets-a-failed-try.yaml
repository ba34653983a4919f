about: A try that failed leaves no record, so after a crash it no longer counts against the tree.
limits: { maxTreeModelCalls: 2 }
agents:
  lead:
    script:
      - calls: [{ delegate: helper, as: c2 }]
      - calls: [{ resume: c2 }]
  helper:
    runner: retries
    script:
      - fault: quota
events: [{ at: 3s, do: crash }, { at: 0s, do: prompt }]
