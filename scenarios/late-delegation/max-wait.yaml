about: A ten-minute maxWait hands the call over long before the deadline. A wait then collects the answer.
limits: { maxWait: 10m }
agents:
  triage:
    script:
      - { takes: 1m, calls: [{ delegate: worker, as: a }] }
      - { takes: 1m, calls: [{ wait: a, as: collect }] }
  worker:
    script: [{ takes: 15m }]
expect:
  calls:
    a: { status: handed_over, settledAt: 11m }
    collect: { status: completed, settledAt: 16m }
  rounds: [{ outcome: answered, delivered: [] }]
control: { without: [round-budget], breaks: [] }
