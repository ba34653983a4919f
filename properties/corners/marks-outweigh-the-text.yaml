model: { contextWindow: 15 }
agents:
  lead:
    script:
      - calls: [{ tool: read, size: 830 }, { tool: read, size: 100, count: 4 }]
expect: { totals: { children: 0 } }
