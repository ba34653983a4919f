format: 1
store: { damage: [{ at: 3s, of: c4, record: all }] }
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: c4 }]
  worker:
    script:
      - calls: [{ delegate: helper }]
  helper: {}
events: [{ at: 4s, do: drain }, { at: 0s, do: prompt }]
