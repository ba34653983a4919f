format: 1
limits: { storeTimeout: 1ms }
store: { outages: [{ from: 9s, for: 3s, takes: 3s }] }
agents:
  lead:
    script:
      - calls: [{ delegate: scout, as: c2 }, { delegate: helper, as: c3 }]
      - calls: [{ wait: c3 }]
      - calls: [{ delegate: helper, as: c4 }]
      - calls: [{ send: c4 }]
      - calls: [{ send: c2 }]
      - calls: [{ wait: c4 }]
      - calls: [{ wait: c2 }]
      - calls: [{ send: c2 }]
      - calls: [{ cancel: c4 }]
events: [{ at: 9s, do: neighbour, for: 6s }, { at: 11s, do: drain }]
expect: { totals: { children: 0 } }
