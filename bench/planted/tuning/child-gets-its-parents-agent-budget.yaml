about: A leg's budget is read from the parent's agent, so a child's own maxModelCalls is ignored.
file: tools/delegate.ts
replace: |-
  child.agent.maxModelCalls
with: |-
  parent.agent.maxModelCalls
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { maxModelCalls: 2, script: [{ repeat: 5, calls: [{ tool: search }] }] }
  expect: { calls: { job: { status: budget_exhausted } } }
