limits: { storeTimeout: null }
store: { takes: 2ms, outages: [{ for: 9s, fault: unconfirmed }] }
agents:
  lead: {}
expect: { totals: { children: 0 } }
