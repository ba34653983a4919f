model: { contextWindow: 15 }
agents:
  w:
    script:
      - calls: [{ tool: read }, { tool: read, count: 2 }, { tool: read, size: 9000 }]
expect: { totals: { children: 0 } }
