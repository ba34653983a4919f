format: 1
limits: { maxConcurrentTools: 1 }
store: { fault: error }
agents:
  lead:
    script:
      - calls: [{ tool: search, as: t1, size: 100 }]
      - {}
      - calls: [{ tool: search, count: 7 }, { read: t1 }]
events: [{ at: 0s, do: prompt }]
expect: { totals: { children: 0 } }
