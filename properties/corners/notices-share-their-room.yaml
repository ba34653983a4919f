limits: { maxWait: 1s, maxResultChars: 1000 }
agents:
  lead: { script: [{ calls: [{ delegate: worker, count: 8 }] }] }
  worker: { script: [{ takes: 5s, size: 1000 }] }
events: [{ at: 1m, do: prompt }]
