limits: { maxWait: 1s }
model: { contextWindow: 2500 }
agents:
  lead: { script: [{ calls: [{ delegate: worker, count: 12 }] }] }
  worker: { script: [{ takes: 5s, size: 500 }] }
events: [{ at: 1m, do: prompt }]
