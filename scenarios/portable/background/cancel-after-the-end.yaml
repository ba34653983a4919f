about: >-
  The lead cancels a child that has answered meanwhile, and then waits for it. The cancel must not wipe the
  answer.
limits: { maxWait: 30s }
agents:
  lead:
    script:
      - { calls: [{ delegate: worker, as: task }] }
      - { takes: 4m, calls: [{ tool: search }] }
      - { takes: 3m, calls: [{ cancel: task }] }
      - { calls: [{ wait: task }] }
      - takes: 2s
  worker:
    script: [{ takes: 3m, repeat: 2, calls: [{ tool: search }] }]
