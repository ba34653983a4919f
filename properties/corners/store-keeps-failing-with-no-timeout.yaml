about: With no storeTimeout, a store that keeps failing is given up on.
limits:
  storeTimeout: null
store:
  outages:
    - from: 5s
      for: 40m
      fault: error
agents:
  lead:
    script:
      - {takes: 10s, calls: [{tool: search, as: query}]}
expect:
  totals:
    children: 0
