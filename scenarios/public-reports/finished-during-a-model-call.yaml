about: Children that finished during the parent's model call were dropped.
limits: { maxWait: 1m }
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: a }, { delegate: worker, as: b }]
      - { takes: 3m, calls: [{ tool: search }] }
  worker:
    script: [{ takes: 2m }]
expect:
  rounds: [{ outcome: answered, delivered: [a, b] }]
control: { without: [inbox-commit], breaks: [work-kept] }
