model: { contextWindow: 20000 }
agents:
  lead: { script: [{ calls: [{ tool: read, size: 900, count: 101 }] }] }
expect: { totals: { children: 0 } }
