about: A second freeze begins in the moment that a request is given after the first.
limits: { requestTimeout: 5s }
host: { streaming: false }
store: { takes: 90ms, outages: [{ for: 3s, fault: unconfirmed }] }
agents:
  lead:
    script:
      - calls: [{ delegate: middle9 }]
  scout:
    script:
      - calls: [{ tool: search, takes: 1s, approval: { answer: approve, takes: 2s } }]
      - takes: 10s
  middle9:
    script:
      - { takes: 3s, calls: [{ delegate: scout, as: c3 }] }
      - { takes: 3s, calls: [{ resume: c3 }] }
      - takes: 20s
events: [{ at: 29s, do: freeze, for: 2s }, { at: 31.5s, do: freeze, for: 2s }]
