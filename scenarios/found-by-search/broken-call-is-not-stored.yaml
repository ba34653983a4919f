about: The store is too slow to confirm a turn. Its call with broken arguments could run nothing, so it is refused for those.
limits: { storeTimeout: 1ms }
store: { outages: [{ from: 3s, for: 1s, takes: 1s }] }
agents:
  lead:
    script:
      - calls: [{ delegate: worker }]
  worker:
    script:
      - calls: [{ tool: search, as: bad, arguments: broken }]
events: [{ at: 2s, do: drain }]
expect:
  calls:
    bad: { status: failed }
