about: A stop cuts off a grandchild that the host resumed. Its parent's result need not tell of that.
agents:
  lead:
    script:
      - calls: [{ delegate: middle, as: child1 }]
      - {}
      - calls: [{ wait: child1 }]
  middle:
    script:
      - calls: [{ delegate: worker, as: job }]
  worker:
    script:
      - {}
      - takes: 1m
events: [{ at: 10s, do: resume, of: job }, { at: 20s, do: stop }, { at: 6h, do: prompt }]
