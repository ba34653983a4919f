about: A listener stops the round as a request for approval is made again by the next host.
host: { stops: [{ "on": approval:requested, nth: 2 }] }
agents:
  lead:
    script:
      - calls: [{ tool: search, approval: { answer: never } }]
events: [{ at: 8s, do: drain }, { at: 0s, do: prompt }]
expect: { totals: { children: 0 } }
