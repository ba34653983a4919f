format: 1
limits: { maxWait: 1ms }
model: { contextWindow: 673 }
host: { shorten: {} }
store: { damage: [{ at: 1m, record: result }] }
agents:
  lead:
    script:
      - calls: [{ delegate: w, as: a }, { delegate: q, as: b }]
      - calls: [{ wait: b }]
      - calls: [{ wait: a }]
      - calls: [{ resume: a }]
  w: {}
events: [{ at: 7s, do: stop }, { at: 2m, do: drain }, { at: 2m, do: prompt }]
