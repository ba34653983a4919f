about: Recovery does not check that a paused child's agent still exists, so the child is carried on with the top agent's instructions and tools.
file: storage/recovery.ts
replace: |-
  (!agents.has(thread.agent.id) && 'Its agent no longer exists.') ||
with: ''
witness:
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - calls: [{ wait: job, as: outcome }]
    worker: { removedAt: 10s, script: [{ takes: 1m }] }
    other: {}
  events: [{ at: 20s, do: drain }, { at: 5m, do: prompt }]
  expect: { calls: { outcome: { status: failed, reason: interrupted } } }
