about: Only a new child is checked for whether its agent can be used, so a child whose agent was removed is resumed with the top agent's instructions and tools.
file: tools/delegate.ts
replace: |-
  const cannotLaunch = launchRefusal(parent, agentId);
with: |-
  const cannotLaunch = resumed ? undefined : launchRefusal(parent, agentId);
witness:
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - {}
        - calls: [{ resume: job, as: more }]
    worker: { removedAt: 30s }
    other: {}
  events: [{ at: 1m, do: crash }, { at: 2m, do: prompt }]
  expect: { calls: { more: { status: not_started } } }
