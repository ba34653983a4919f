about: The model reads on in a result which says that its call was cut off. The read is a success.
agents:
  lead:
    script:
      - calls: [{ tool: search, as: t1, size: 100 }]
      - calls: [{ read: t1 }]
events: [{ at: 1s, do: interrupt }, { at: 0s, do: prompt }]
expect: { totals: { children: 0 } }
schedule: { top/turn 1: { tie: -1 } }
