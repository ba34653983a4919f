format: 1
limits: { timeout: 1s }
store: { outages: [{ of: reads, from: 4s, for: 6s, fault: hang }] }
agents:
  lead:
    script:
      - calls: [{ delegate: helper, as: c1 }]
      - {}
      - calls: [{ wait: c1 }]
      - calls: [{ delegate: helper }]
  helper: {}
events: [{ at: 4s, do: prompt }, { at: 7s, do: drain }]
