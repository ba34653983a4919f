about: A crash resets none of a tree's limits. The call that was in flight counts as made.
limits: { maxTreeModelCalls: 8, maxTreeChildren: 2 }
agents:
  lead:
    script:
      - calls: [{ delegate: manager, as: first }]
      - calls: [{ resume: first, as: again }]
  manager:
    script:
      - calls: [{ delegate: worker }]
      - { calls: [{ tool: search }] }
      - { takes: 1m, calls: [{ delegate: worker, as: one-too-many }] }
      - { repeat: 10, calls: [{ tool: search }] }
  worker:
events: [{ at: 30s, do: crash }, { at: 1m, do: prompt }]
expect:
  calls:
    one-too-many: { status: not_started, reason: tree_limit }
    again: { status: budget_exhausted, resumeStatus: tree_limit }
  totals: { children: 2, modelCalls: 8 }
control: { without: [tree-limits], breaks: [bounded-spend] }
