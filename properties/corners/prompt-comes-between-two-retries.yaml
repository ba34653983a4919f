limits: { storeTimeout: 1s }
store: { takes: 1ms, outages: [{ for: 1m, fault: error }] }
agents:
  lead: {}
events: [{ at: 0s, do: prompt }]
expect: { totals: { children: 0 } }
