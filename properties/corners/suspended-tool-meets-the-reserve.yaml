format: 1
limits: { roundCap: 8s, handOverReserve: 2s }
store: { takes: 1.5s }
agents:
  lead:
    runner: hooks
    script:
      - calls: [{ tool: search, takes: 1s, approval: { answer: approve } }]
      - calls: [{ tool: search, approval: { answer: deny } }]
expect: { totals: { children: 0 } }
