about: Children passed their task on, and 2 launches became 242 agents.
limits: { maxDepth: 5 }
agents:
  lead:
    script: [{ calls: [{ delegate: worker, as: a }, { delegate: worker, as: b }] }]
  worker:
    script: [{ calls: [{ delegate: worker }, { delegate: worker }, { delegate: worker }] }]
expect:
  calls:
    a: { status: completed }
    b: { status: completed }
  totals: { children: 200 }
control: { without: [tree-limits], breaks: [bounded-spend] }
