about: A model call that a listener stopped before it was sent still counts against the tree.
limits: { maxWait: 1s, maxTreeModelCalls: 2 }
host: { stops: [{ "on": model:started, nth: 4 }] }
agents:
  lead:
    script:
      - calls: [{ delegate: worker }]
  worker:
    script:
      - calls: [{ delegate: worker }]
events: [{ at: 0s, do: prompt }]
