format: 1
limits: { maxTreeTokens: 1500 }
store: { takes: 1ms, outages: [{ from: 5s, for: 20s, fault: error }] }
agents:
  lead:
    script:
      - calls: [{ delegate: middle2 }]
  helper:
    script:
      - takes: 4s
  middle2:
    script:
      - calls: [{ delegate: helper, as: c0 }]
      - calls: [{ send: c0 }]
