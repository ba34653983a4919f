format: 1
limits: { startTimeout: 1s, firstUpdateTimeout: 2s, maxDepth: 3 }
store: {}
agents:
  lead:
    script:
      - calls: [{ delegate: scout }]
  scout:
    script:
      - calls: [{ delegate: scout, start: { takes: 4s } }]
      - calls: [{ delegate: worker }]
      - fault: blanks
  worker: {}
