store: { takes: 93ms, outages: [{ for: 30m, every: 2, fault: unconfirmed }] }
agents:
  lead:
    script:
      - calls: [{ tool: read, count: 10 }]
expect: { totals: { children: 0 } }
