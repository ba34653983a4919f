store:
  outages: [{ of: reads, from: 1m, for: 10s, fault: garbled }]
agents:
  lead: { script: [{ calls: [{ delegate: worker }] }] }
  worker: {}
events: [{ at: 1m, do: crash }, { at: 61s, do: prompt }]
