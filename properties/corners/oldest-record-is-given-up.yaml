format: 1
store: { takes: 1ms, fault: error }
agents:
  lead: { script: [{ takes: 0s }] }
schedule: { top/write 2: { takes: 20s } }
expect: { totals: { children: 0 } }
