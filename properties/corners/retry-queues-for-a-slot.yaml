about: A runner's retry queues for the only slot, and its timeout stands still meanwhile.
limits: { timeout: 3s, maxConcurrentModelCalls: 1 }
agents:
  lead:
    script:
      - calls: [{ delegate: helper, as: c1 }]
      - calls: [{ resume: c1 }, { delegate: helper }]
  helper:
    runner: retries
    script:
      - { fault: malformed, times: 2 }
