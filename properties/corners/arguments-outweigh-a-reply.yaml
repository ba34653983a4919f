model: { contextWindow: 2000 }
agents:
  lead:
    script:
      - size: 613
      - { size: 1000, calls: [{ delegate: w, as: c0 }, { tool: read, size: 277, count: 3 }] }
      - { size: 1085, calls: [{ send: c0 }] }
      - { size: 100, calls: [{ delegate: w, maxModelCalls: 2, count: 9 }] }
  w: {}
events: [{ at: 0s, do: prompt }]
