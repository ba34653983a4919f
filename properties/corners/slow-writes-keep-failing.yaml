store: { outages: [{ for: 30m, fault: error, takes: 1s }] }
agents:
  lead: {}
expect: { totals: { children: 0 } }
