about: A deploy removes the agent of a paused helper. Its parent goes on without it.
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: job }]
      - calls: [{ wait: job, as: outcome }]
  worker: { script: [{ calls: [{ delegate: helper }] }] }
  helper: { removedAt: 10s, script: [{ takes: 1m }] }
events: [{ at: 20s, do: drain }, { at: 5m, do: prompt }]
expect: { calls: { outcome: { status: completed } } }
