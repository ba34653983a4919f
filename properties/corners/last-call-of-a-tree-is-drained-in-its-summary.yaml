about: The turn that spends its tree's last model call is drained while the host sums up, so the next host finds the tree spent.
limits: { maxTreeModelCalls: 7, maxDepth: 1 }
model: { contextWindow: 691 }
host: { shorten: { takes: 2s } }
agents:
  lead:
    script:
      - calls: [{ delegate: middle5, as: c6 }]
      - calls: [{ resume: c6 }]
  middle5:
    script:
      - calls: [{ delegate: helper, as: c0 }]
      - calls: [{ resume: c0 }]
      - calls: [{ delegate: middle5, as: c2 }]
      - { size: 173, calls: [{ cancel: c2 }, { delegate: helper }] }
      - { size: 124, calls: [{ tool: search }] }
events: [{ at: 2s, do: crash }, { at: 0s, do: prompt }, { at: 14s, do: drain }]
