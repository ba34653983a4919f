limits: { maxWait: 1s, maxRoundChildren: 101 }
model: { contextWindow: 487 }
agents:
  lead:
    script:
      - calls: [{ delegate: w, count: 100 }, { delegate: w }]
  w:
    script:
      - takes: 4s
