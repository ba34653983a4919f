format: 1
model: { contextWindow: 545 }
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: c4 }]
      - calls: [{ resume: c4 }]
  worker:
    script:
      - calls: [{ delegate: worker }]
