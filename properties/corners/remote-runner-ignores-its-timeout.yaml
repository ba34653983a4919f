about: A remote runner answers after its leg has timed out, so the core never learns its count of model calls.
limits: { timeout: 1s }
agents:
  top:
    script:
      - calls: [{ delegate: worker }]
  worker:
    runner: remote
    script:
      - { takes: 5s, ignoresCancel: true }
