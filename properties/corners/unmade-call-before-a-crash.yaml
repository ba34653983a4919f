format: 1
limits: { startTimeout: 1ms, maxTreeTokens: 3000, maxDepth: 3, maxConcurrentModelCalls: 1 }
agents:
  lead:
    script:
      - { takes: 0s, calls: [{ delegate: helper }] }
  helper:
    script:
      - { takes: 0s, calls: [{ delegate: worker }] }
  worker:
    script:
      - takes: 0s
        calls:
          - { delegate: scout, as: c0 }
          - { delegate: scout, as: c1 }
          - { delegate: helper, start: { takes: 2ms } }
      - { takes: 0s, calls: [{ resume: c1 }] }
      - calls: [{ resume: c0 }]
events: [{ at: 2s, do: crash }]
