format: 1
store: { fault: error }
agents:
  lead:
    script:
      - calls: [{ delegate: scout }]
  scout: {}
events: [{ at: 0s, do: prompt }, { at: 10s, do: freeze, for: 20s }, { at: 20s, do: freeze, for: 20s }]
expect: { totals: { children: 0 } }
