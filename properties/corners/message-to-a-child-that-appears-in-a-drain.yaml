format: 1
limits: { maxWait: 490ms, maxRoundChildren: 1 }
store: { takes: 10ms, outages: [{ for: 20s, every: 4, fault: unconfirmed }] }
agents:
  lead:
    script:
      - calls: [{ delegate: helper, as: c0, start: { takes: 1.5s } }, { delegate: helper }]
      - calls: [{ send: c0 }]
  helper: {}
events: [{ at: 2.5s, do: drain }]
