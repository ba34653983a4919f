about: A retry waits for the only slot until the stop, and the timeouts above it stand still.
limits: { timeout: 3s, maxConcurrentModelCalls: 1 }
agents:
  lead:
    script:
      - { takes: 0s, calls: [{ delegate: middle7 }] }
  helper:
    runner: retries
    script:
      - fault: rate-limit
  worker:
    script:
      - takes: 4s
  middle7:
    script:
      - calls: [{ delegate: helper }, { delegate: worker }]
events: [{ at: 5s, do: stop }]
