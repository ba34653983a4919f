about: A message that was delivered and not yet read is still there after a crash. One that was read is not shown again.
limits: { maxWait: 5s }
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: work }]
      - calls: [{ send: work, as: read }]
      - { takes: 10s, calls: [{ send: work, as: unread }] }
      - takes: 1s
      - calls: [{ wait: work, as: outcome }]
      - calls: [{ resume: work, as: again }]
  worker:
    script:
      - { takes: 8s, calls: [{ tool: search }] }
      - { calls: [{ tool: search, takes: 1m }] }
events: [{ at: 30s, do: crash }, { at: 1m, do: prompt }]
expect:
  calls:
    outcome: { status: failed, reason: interrupted, text: before reading 1 of your messages }
    again: { status: completed }
