about: A host is replaced while it reads a child back, and launches nothing when it wakes.
store: { takes: 10ms, outages: [{ from: 9s, for: 3s, of: reads, takes: 3s }] }
agents:
  lead:
    script:
      - { calls: [{ delegate: worker, as: job }] }
      - { takes: 8s, calls: [{ resume: job }] }
  worker: {}
events: [{ at: 11s, do: freeze, for: 20s }, { at: 20s, do: open }]
