limits: { maxWait: 1s }
model: { contextWindow: 3000 }
agents:
  lead:
    script:
      - calls: [{ delegate: worker }]
      - {}
      - calls: [{ tool: read, size: 3000 }]
  worker: { script: [{ takes: 5s, size: 7000 }] }
events: [{ at: 1m, do: prompt }]
