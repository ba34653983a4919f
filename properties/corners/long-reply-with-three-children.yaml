model: { contextWindow: 9 }
agents:
  lead:
    script:
      - { size: 9000, calls: [{ delegate: w, count: 3 }] }
expect: { totals: { children: 0 } }
