about: A listener stops the round as a tool suspends, so the person is never asked.
limits: { approvalTimeout: 5s }
host: { stops: [{ "on": tool:ended, nth: 4 }] }
store: { takes: 1ms }
agents:
  lead:
    runner: hooks
    script:
      - {}
      - calls: [{ tool: search }]
      - {}
      - calls: [{ tool: search, approval: { answer: never } }]
      - calls: [{ tool: search, approval: { answer: never } }]
      - calls: [{ tool: search, approval: { answer: approve } }]
events: [{ at: 0s, do: prompt }, { at: 10s, do: crash }, { at: 0s, do: prompt }, { at: 0s, do: prompt }]
expect: { totals: { children: 0 } }
