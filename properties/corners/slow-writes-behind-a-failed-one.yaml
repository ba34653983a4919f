store: { outages: [{ from: 1s, for: 1m, every: 3, fault: error }, { from: 3s, for: 9s, takes: 3s }] }
agents:
  lead:
    script:
      - calls: [{ delegate: w }]
  w:
    script:
      - calls: [{ tool: read }, { tool: read, takes: 1s }]
