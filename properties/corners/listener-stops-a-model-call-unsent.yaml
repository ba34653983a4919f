about: A listener stops the round as a model call starts, which is never sent.
host: { stops: [{ "on": model:started, nth: 2 }] }
agents:
  lead:
    script:
      - calls: [{ delegate: worker }]
expect: { totals: { children: 0 } }
