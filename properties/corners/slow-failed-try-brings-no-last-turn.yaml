about: A slow try fails and its quick retry succeeds. Only the reply tells how slow the model is.
limits: { roundCap: 69s, handOverReserve: 5s }
agents:
  lead:
    runner: retries
    script:
      - calls: [{ delegate: w }]
      - { fault: error, calls: [{ tool: t }] }
  w: {}
schedule: { top/turn 2: { takes: 1m } }
