model: { contextWindow: 486 }
agents:
  lead:
    maxModelCalls: 1
    script:
      - calls: [{ delegate: w }]
  w: {}
