format: 1
limits: { timeout: 2s }
agents:
  lead:
    script:
      - calls: [{ delegate: scout, as: c0 }]
      - calls: [{ resume: c0 }]
  scout:
    script:
      - calls: [{ delegate: scout, start: { takes: 200ms } }, { tool: search, takes: 2s }]
events: [{ at: 2.2s, do: drain }, { at: 0s, do: prompt }]
