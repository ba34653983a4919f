format: 1
limits: { timeout: 5s }
agents:
  lead:
    script:
      - calls: [{ delegate: worker }]
  worker:
    script:
      - calls: [{ tool: search, as: c6, size: 100 }, { tool: search, takes: 3s }]
      - calls: [{ read: c6 }]
