format: 1
limits: { timeout: 3s, maxResultChars: 1 }
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: c2 }]
      - {}
      - {}
      - {}
      - calls: [{ resume: c2 }]
  worker:
    script:
      - calls: [{ delegate: helper, count: 3 }, { delegate: helper, count: 3 }]
  helper:
    script:
      - calls: [{ tool: search }]
      - takes: 3s
events: [{ at: 0s, do: prompt }, { at: 0s, do: prompt }, { at: 10s, do: crash }, { at: 10s, do: prompt }]
