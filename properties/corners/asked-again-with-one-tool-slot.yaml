format: 1
limits: { maxConcurrentTools: 1 }
store: { outages: [{ from: 4m 1s, for: 7s, fault: error }] }
agents:
  middle10:
    script:
      - { takes: 4m, calls: [{ tool: pay, takes: 1s, approval: { answer: approve, takes: 1s }, count: 2 }] }
events: [{ at: 4m 1s, do: stop }, { at: 4m 3s, do: crash }, { at: 5m, do: prompt }]
expect: { totals: { children: 0 } }
