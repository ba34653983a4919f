about: A transcript has been summed up, and a later prompt leaves room for nothing else. The note drops the summary.
model: { contextWindow: 2000 }
host: { shorten: {} }
agents:
  lead: { script: [{ repeat: 8, size: 300, calls: [{ tool: read, size: 1200 }] }] }
events: [{ at: 1m, do: prompt, size: 7600 }]
expect: { totals: { children: 0 } }
