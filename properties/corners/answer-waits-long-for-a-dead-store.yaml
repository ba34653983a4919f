format: 1
limits: { storeTimeout: 1m }
store: { fault: error }
agents:
  lead: {}
expect: { totals: { children: 0 } }
