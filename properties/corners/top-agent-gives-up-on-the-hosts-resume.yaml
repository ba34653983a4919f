about: The top agent waits for a child that the host has resumed, and its wait is handed over.
limits: { maxWait: 1s }
host: { stops: [{ "on": delegate:accepted, nth: 2 }] }
agents:
  lead:
    script:
      - calls: [{ delegate: helper, as: c1 }]
      - {}
      - calls: [{ wait: c1 }]
  helper:
    script:
      - calls: [{ delegate: helper }]
      - takes: 6s
events: [{ at: 0s, do: prompt }, { at: 6h 33s, do: resume, of: c1 }, { at: 6h 34s, do: prompt }]
