about: The model calls that a runner reports count against its tree, so the third leg is refused.
limits: { maxTreeModelCalls: 2 }
agents:
  lead:
    script:
      - calls: [{ delegate: sandbox, as: first }]
      - calls: [{ resume: first, as: second }]
      - calls: [{ resume: first, as: third }]
  sandbox: { runner: remote }
expect:
  calls:
    second: { status: completed, resumeStatus: tree_limit }
    third: { status: not_started, reason: not_resumable }
