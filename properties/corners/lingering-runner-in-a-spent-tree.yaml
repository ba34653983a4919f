format: 1
limits: { toolTimeout: 1s, maxTreeTokens: 1500 }
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: c0 }]
      - calls: [{ resume: c0, start: { fault: linger } }]
  worker:
    script:
      - calls: [{ tool: search }]
events: [{ at: 20s, do: drain }]
