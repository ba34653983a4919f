about: A last turn is shortened, and then asked for again with no tools. The shortening is kept with that second reply.
limits: { maxWait: 1ms }
model: { contextWindow: 769, ignoresToolChoice: true }
host: { shorten: { size: 342 } }
agents:
  lead:
    maxModelCalls: 2
    script:
      - calls: [{ delegate: scout, count: 8 }]
      - { size: 259, calls: [{ delegate: scout, as: c3 }] }
      - calls: [{ resume: c3 }]
  scout:
    script:
      - calls: [{ tool: search, approval: { answer: approve, takes: 1s } }]
events: [{ at: 0s, do: prompt }]
