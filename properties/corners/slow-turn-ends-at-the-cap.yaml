format: 1
limits: { roundCap: 1m, handOverReserve: 1s }
store: { takes: 500ms }
agents:
  lead:
    script:
      - { takes: 5s, repeat: forever, calls: [{ tool: search }] }
schedule: { timer 60000ms: { tie: 1 } }
expect: { totals: { children: 0 } }
