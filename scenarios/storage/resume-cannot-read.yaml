about: A resume needs its child read back. While reads fail or hang it is refused, and a later one works.
limits: { storeTimeout: 5s }
store:
  outages:
    - { of: reads, from: 1s, for: 3s, fault: error }
    - { of: reads, from: 4s, for: 1s, fault: hang }
    - { of: reads, from: 5s, for: 1m, takes: 2s }
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: first }]
      - calls: [{ resume: first, as: fails }]
      - calls: [{ resume: first, as: hangs }]
      - calls: [{ resume: first, as: slow }]
  worker: {}
events: [{ at: 2m, do: crash }]
expect:
  calls:
    fails: { status: not_started, reason: not_stored, settledAt: 3s }
    hangs: { status: not_started, reason: not_stored, settledAt: 9s }
    slow: { status: completed, settledAt: 13s }
