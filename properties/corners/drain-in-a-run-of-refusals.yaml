format: 1
model: { contextWindow: 800 }
host: { shorten: { takes: 2s } }
agents:
  lead: { script: [{ calls: [{ delegate: helper }] }] }
  helper: { script: [{ calls: [{ delegate: scout, as: job }] }, { calls: [{ resume: job }] }] }
  scout:
    script:
      - calls: [{ tool: search, takes: 3s }, { tool: search, count: 6 }, { tool: search, size: 3900, count: 6 }]
events: [{ at: 4250ms, do: drain }, { at: 9s, do: crash }, { at: 12750ms, do: drain }]
