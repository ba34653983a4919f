about: >-
  A host freezes while it reads a child back, and another takes over. When it wakes the read has ended and all its
  records are stored, but it asks the store again before it launches, and so launches nothing.
limits: { storeTimeout: 1m }
store:
  outages: [{ of: reads, from: 1s, for: 3s, takes: 2s }]
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: first }]
      - calls: [{ resume: first, as: second }]
  worker: {}
events: [{ at: 4s, do: freeze, for: 10s }, { at: 10s, do: open }]
expect:
  calls:
    second: { status: null }
