about: An agent with no list of delegates takes the top agent's and not its parent's, so a helper can use an agent that its parent was denied.
file: threads/thread.ts
replace: |-
  (agent.delegates ?? parent?.delegates) as Delegates;
with: |-
  (agent.delegates ?? scope.runtime.top.delegates) as Delegates;
witness:
  limits: { maxDepth: 3 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker }] }] }
    worker: { delegates: [helper], script: [{ calls: [{ delegate: helper }] }] }
    helper: { script: [{ calls: [{ delegate: payer, as: denied }] }] }
    payer: {}
  expect: { calls: { denied: { status: not_started, reason: unknown_agent } } }
