about: Four minutes are left, and the reserve is five. The call starts nothing.
agents:
  triage:
    script:
      - { takes: 26m, calls: [{ delegate: worker, as: a }] }
      - takes: 30s
  worker:
    script: [{ takes: 10m }]
expect:
  calls:
    a: { status: not_started, reason: no_time_left, settledAt: 26m, child: null }
  rounds: [{ outcome: answered, endedAt: 26m 30s }]
control: { without: [round-budget], breaks: [inside-round] }
