about: The lead lists a child that has answered, one that has failed and one that is at work. Each must be what it is.
limits: { maxWait: 30s }
agents:
  lead:
    script:
      - { calls: [{ delegate: quick, as: good }, { delegate: broken, as: bad }, { delegate: slow, as: busy }] }
      - { takes: 1m, calls: [{ list: true }] }
      - { calls: [{ wait: good }, { wait: bad }, { wait: busy }] }
      - takes: 2s
  quick:
    script: [{ takes: 5s }]
  broken:
    script: [{ fault: empty, times: 9 }]
  slow:
    script: [{ takes: 2m }]
