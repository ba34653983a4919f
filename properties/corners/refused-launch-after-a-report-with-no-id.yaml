about: A report with no id is used once, so a later launch that is refused has not started.
limits: { startTimeout: 5s }
host: { ids: false }
agents:
  lead:
    script:
      - calls: [{ delegate: worker, start: { fault: hang } }]
      - calls: [{ delegate: worker }]
      - calls: [{ delegate: worker, as: refused, start: { fault: refuse } }]
  worker: {}
expect: { calls: { refused: { status: not_started } } }
