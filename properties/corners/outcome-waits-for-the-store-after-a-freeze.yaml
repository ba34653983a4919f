about: A freeze stops the clock of an outcome that waits for a failing store. A wait that comes after it is not overdue.
limits: { maxWait: 1s }
store: { takes: 1.5s, outages: [{ from: 10s, for: 1s, fault: unconfirmed }] }
agents:
  lead:
    script:
      - calls: [{ delegate: helper, as: c0 }]
      - {}
      - calls: [{ send: c0 }]
      - calls: [{ send: c0 }]
      - calls: [{ wait: c0 }]
  helper:
    script:
      - calls: [{ tool: search }]
      - calls: [{ tool: search, takes: 2s }]
events: [{ at: 12s, do: freeze, for: 6s }, { at: 10s, do: prompt }]
