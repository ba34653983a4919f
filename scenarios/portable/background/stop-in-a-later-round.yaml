about: >-
  A child works on in the background after its round has answered. The user stops the next round, which must
  stop that child too.
limits: { maxWait: 30s }
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: task }]
      - takes: 2s
      - calls: [{ wait: task }]
  worker:
    script:
      - { repeat: 5, calls: [{ tool: search, takes: 100s }] }
events:
  - { at: 6m, do: prompt }
  - { at: 370s, do: stop }
