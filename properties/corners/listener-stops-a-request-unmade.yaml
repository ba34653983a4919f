about: A listener stops the round as approval is requested, so the person is never asked.
host: { stops: [{ "on": approval:requested, nth: 2 }] }
agents:
  lead:
    script:
      - calls: [{ tool: search, approval: { answer: approve } }]
      - calls: [{ tool: search, approval: { answer: deny } }]
expect: { totals: { children: 0 } }
