format: 1
model: { contextWindow: 800 }
host: { shorten: { takes: 1m } }
agents:
  lead: { script: [{ calls: [{ delegate: worker }] }] }
  worker: { script: [{ repeat: 6, size: 600, calls: [{ tool: search }] }] }
events: [{ at: 30s, do: crash }]
