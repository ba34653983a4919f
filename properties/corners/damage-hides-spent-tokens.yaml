format: 1
limits: { maxTreeTokens: 509 }
store: { damage: [{ at: 10s, of: c0, record: all }] }
agents:
  lead:
    script:
      - calls: [{ delegate: scout, as: c3 }]
      - {}
      - calls: [{ resume: c3 }]
  scout:
    script:
      - calls: [{ delegate: scout, as: c0 }]
events: [{ at: 10s, do: drain }, { at: 10s, do: prompt }]
