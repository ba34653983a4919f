about: The next host's launch of a paused child is refused. The outcome still names that child.
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: job, start: { takes: 10s, fault: refuse } }]
      - calls: [{ wait: job, as: outcome }]
  worker: {}
events: [{ at: 5s, do: drain }, { at: 1m, do: prompt }]
expect: { calls: { outcome: { status: failed } }, totals: { children: 0 } }
