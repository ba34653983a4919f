about: A laptop sleeps for twenty minutes of a child's hour. That costs the child five at most, so it still finishes.
limits: { timeout: 1h, roundCap: null }
agents:
  lead:
    script: [{ calls: [{ delegate: worker, as: job }] }]
  worker:
    script: [{ repeat: 12, calls: [{ tool: search, takes: 270s }] }]
events: [{ at: 10s, do: freeze, for: 20m }]
expect:
  calls:
    job: { status: completed }
