about: >-
  A round and a tree each hold two children. A launch that failed gives its place back, a resume takes none,
  and the next round starts afresh.
limits: { maxRoundChildren: 2, maxTreeChildren: 2 }
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: failed, start: { fault: error } }]
      - calls: [{ delegate: worker, as: first }]
      - calls: [{ resume: first, as: resumed }]
      - calls: [{ delegate: manager, as: second }, { delegate: worker, as: third }]
      - takes: 1s
      - calls: [{ delegate: worker, as: next-round }]
  manager:
    script:
      - calls: [{ delegate: worker, as: below }, { delegate: worker, as: one-too-many }]
  worker:
events: [{ at: 1m, do: prompt }]
expect:
  calls:
    resumed: { status: completed }
    second: { status: completed }
    third: { status: not_started, reason: tree_limit, text: 2 sub-threads that a round allows }
    below: { status: completed }
    one-too-many: { status: not_started, reason: tree_limit, text: 2 sub-threads }
    next-round: { status: completed }
control: { without: [tree-limits], breaks: [bounded-spend] }
