format: 1
limits: { maxWait: 500ms }
model: { contextWindow: 800 }
agents:
  lead: { script: [{ calls: [{ delegate: helper, count: 8 }] }] }
  helper: {}
events: [{ at: 1500ms, do: freeze, for: 6s }, { at: 2s, do: freeze, for: 6s }]
