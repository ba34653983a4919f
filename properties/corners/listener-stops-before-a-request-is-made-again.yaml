about: After a crash, a listener stops the round between two requests for approval that are made again.
host: { stops: [{ "on": approval:requested, nth: 4 }] }
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: c0 }]
      - calls: [{ resume: c0 }]
      - calls:
          - { tool: search, approval: { answer: approve, takes: 1s }, count: 2 }
          - { tool: search, approval: { answer: approve } }
events: [{ at: 4s, do: crash }, { at: 5s, do: prompt }]
expect: { totals: { children: 0 } }
