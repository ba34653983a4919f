format: 1
limits: { maxWait: 1ms }
store: { outages: [{ for: 1ms, fault: hang }] }
agents:
  lead:
    script:
      - calls: [{ delegate: extra2, as: c0 }]
      - calls: [{ send: c0 }]
  extra2: {}
events: [{ at: 2s, do: freeze, for: 20s }, { at: 10s, do: freeze, for: 20s }]
expect: { totals: { children: 0 } }
