about: A listener stops the round as a request that was too long is made again.
model: { contextWindow: 487 }
host: { stops: [{ "on": model:started, nth: 3 }] }
agents:
  lead:
    script:
      - calls: [{ delegate: helper }]
  scout: {}
expect: { totals: { children: 0 } }
