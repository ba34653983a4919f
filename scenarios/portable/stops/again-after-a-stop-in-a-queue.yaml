about: >-
  The user stops a round that asked for ten children, and then prompts again. A child that was stopped in a
  queue must not take a slot with it, or the next round has none.
agents:
  lead:
    script:
      - { calls: [{ delegate: worker, count: 10 }] }
      - { calls: [{ delegate: worker }] }
      - takes: 2s
  worker:
    script: [{ takes: 40s }]
events:
  - { at: 20s, do: stop }
  - { at: 1m, do: prompt }
