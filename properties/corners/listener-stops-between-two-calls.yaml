about: A listener stops the round at the first call of a reply, so the second is never made.
host: { stops: [{ "on": delegate:accepted }] }
agents:
  lead:
    script:
      - calls: [{ delegate: worker }, { delegate: scout }]
  worker: {}
expect: { totals: { children: 0 } }
