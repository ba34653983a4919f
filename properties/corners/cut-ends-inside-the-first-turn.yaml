model: { contextWindow: 2000 }
agents:
  lead:
    script:
      - { size: 3000, calls: [{ tool: read, size: 3000 }] }
      - { size: 990, fault: cut, calls: [{ delegate: w, count: 3 }] }
events: [{ at: 0s, do: prompt }]
expect: { totals: { children: 0 } }
