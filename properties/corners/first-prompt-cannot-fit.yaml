model: { contextWindow: 1 }
agents:
  lead: {}
events: [{ at: 0s, do: prompt, size: 9000 }]
expect: { totals: { children: 0 } }
