about: The call is still waiting one second before the hand-over, so a child that ends then is returned.
agents:
  triage:
    script:
      - takes: 20m
        calls: [{ delegate: quick, as: in-time }, { delegate: slow, as: too-slow }]
  quick:
    script: [{ takes: 4m 59s }]
  slow:
    script: [{ takes: 12m }]
expect:
  calls:
    in-time: { status: completed, settledAt: 24m 59s }
    too-slow: { status: handed_over, settledAt: 25m, child: { state: completed } }
control: { without: [round-budget], breaks: [inside-round] }
