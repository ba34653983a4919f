about: A first freeze puts off a tool's timeout, which then falls due just as a second one ends.
limits: { maxWait: 1ms, toolTimeout: 10s }
agents:
  lead:
    script:
      - calls: [{ delegate: worker }]
      - calls: [{ delegate: worker }]
  worker:
    script:
      - calls: [{ tool: search, fault: hang }]
events: [{ at: 5s, do: freeze, for: 2s }, { at: 14s, do: freeze, for: 2s }]
