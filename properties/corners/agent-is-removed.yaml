about: >-
  A deploy removes an agent, while one of its children is paused and another has ended. Both outcomes are delivered,
  and neither child can be resumed.
limits: { maxWait: 10s }
agents:
  lead:
    script:
      - calls: [{ delegate: old, as: done }]
      - calls: [{ delegate: old, as: paused, start: { takes: 8s } }]
      - {}
      - calls: [{ wait: paused, as: ended }, { resume: done, as: again }, { delegate: old, as: fresh }]
      - calls: [{ delegate: new, as: other }]
  old: { removedAt: 15s, script: [{ calls: [{ tool: search, takes: 6s }] }] }
  new: {}
events: [{ at: 23s, do: drain }, { at: 1m, do: prompt }]
expect:
  calls:
    ended: { status: failed, reason: interrupted, resumeStatus: agent_removed, text: Its agent no longer exists. }
    again: { reason: unknown_agent }
    fresh: { reason: unknown_agent }
    other: { status: completed }
