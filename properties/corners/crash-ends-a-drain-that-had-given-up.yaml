about: A drain gives up on this conversation's records, and is still waiting for a neighbour at a crash.
limits: { storeTimeout: 1ms }
store: { takes: 1s, outages: [{ for: 6s, fault: error }] }
agents:
  lead:
    script:
      - calls: [{ delegate: scout }]
  scout: {}
events:
  - { at: 7s, do: neighbour, for: 6s }
  - { at: 8s, do: drain }
  - { at: 10s, do: prompt }
  - { at: 10s, do: crash }
expect: { totals: { children: 0 } }
