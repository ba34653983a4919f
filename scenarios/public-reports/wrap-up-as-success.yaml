about: A wrap-up after the turn limit was reported as the goal reached.
agents:
  lead:
    script: [{ calls: [{ delegate: worker, as: a }] }]
  worker:
    maxModelCalls: 15
    script: [{ takes: 10s, repeat: 40, calls: [{ tool: search }] }]
expect:
  calls:
    a: { status: budget_exhausted, resumable: true, child: { modelCalls: 16, toolCalls: 15 } }
control: { without: [wrap-up], breaks: [honest-status] }
