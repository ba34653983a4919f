format: 1
store: { takes: 1s }
agents:
  lead:
    script:
      - calls: [{ delegate: scout, as: c0, start: { fault: error } }]
      - calls: [{ wait: c0 }]
  scout: {}
events: [{ at: 2s, do: drain }, { at: 0s, do: prompt }]
expect: { totals: { children: 0 } }
