format: 1
limits: { timeout: 2.5s, storeTimeout: 500ms, maxDepth: 3, maxConcurrentModelCalls: 1 }
store: { outages: [{ from: 5s, for: 1s, fault: error }] }
agents:
  lead:
    script:
      - calls: [{ delegate: scout }]
  scout:
    script:
      - calls: [{ delegate: worker }, { delegate: worker }]
  worker:
    script:
      - calls: [{ delegate: worker }]
