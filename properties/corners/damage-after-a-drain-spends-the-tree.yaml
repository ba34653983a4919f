about: A paused leg whose last record is damaged costs its tree one more call.
limits: { maxTreeModelCalls: 3 }
store:
  takes: 500ms
  outages: [{ of: reads, from: 1s, for: 6s, fault: newer }]
  damage: [{ at: 10s, of: c0 }]
agents:
  lead:
    script:
      - calls: [{ delegate: scout }]
  scout:
    script:
      - calls: [{ delegate: scout, as: c0 }]
      - calls: [{ delegate: scout }]
events: [{ at: 3s, do: drain }]
