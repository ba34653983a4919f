format: 1
limits: { maxTreeModelCalls: 2 }
store: { damage: [{ at: 10s, of: c0, record: all }] }
agents:
  lead:
    script:
      - calls: [{ delegate: scout, as: c1 }]
      - {}
      - calls: [{ resume: c1 }]
  scout:
    script:
      - calls: [{ delegate: scout, as: c0 }]
events: [{ at: 20s, do: crash }, { at: 20s, do: prompt }]
