about: A listener stops the round as one child's answer frees a slot for the next.
limits: { maxWait: 1s, maxConcurrentModelCalls: 1 }
host: { stops: [{ "on": model:started, nth: 3 }] }
agents:
  lead:
    script:
      - calls: [{ delegate: scout }, { delegate: scout }, { tool: search, takes: 5s }]
  scout:
    runner: hooks
events: [{ at: 0s, do: prompt }]
