limits: { storeTimeout: 1s }
store: { outages: [{ for: 1h, fault: hang }] }
agents:
  lead: {}
events: [{ at: 2h, do: prompt }]
expect: { totals: { children: 0 } }
