about: A new host lists its children in another order, so an offset skips another child.
store: {}
agents:
  lead:
    script:
      - calls: [{ delegate: scout, as: c5, count: 2 }]
      - {}
      - calls: [{ list: true, offset: 1 }]
  scout: {}
events: [{ at: 8s, do: drain }, { at: 10s, do: prompt }]
schedule: { c5/write 1: { takes: 1ms } }
