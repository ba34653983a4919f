model: { contextWindow: 491 }
agents:
  lead:
    script:
      - { size: 229, calls: [{ tool: read, fault: error, count: 3 }, { tool: read, size: 199 }] }
  w: {}
events: [{ at: 0s, do: prompt, size: 3000 }]
expect: { totals: { children: 0 } }
