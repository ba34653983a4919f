format: 1
limits: { maxWait: 1s, timeout: 3s }
store: { outages: [{ from: 5s, for: 6s, fault: unconfirmed }] }
agents:
  lead:
    script:
      - calls: [{ delegate: helper, as: c0 }]
      - calls: [{ delegate: helper }]
  helper: {}
events: [{ at: 5s, do: drain }, { at: 9s, do: crash }, { at: 10s, do: crash }]
schedule: { top/write 2: { takes: 4s }, c0/write 2: { takes: 5s } }
expect: { totals: { children: 0 } }
