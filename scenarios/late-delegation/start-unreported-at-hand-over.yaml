about: The launch has not reported when the reserve begins. The child appears later, and counts as handed over.
agents:
  triage:
    script:
      - { takes: 24m 30s, calls: [{ delegate: worker, as: a, start: { takes: 45s } }] }
      - takes: 10s
  worker:
    script: [{ takes: 10m }]
events: [{ at: 45m, do: prompt }]
expect:
  calls:
    a: { status: start_unconfirmed, settledAt: 25m, child: { state: completed } }
  rounds: [{ outcome: answered }, { outcome: answered, delivered: [a] }]
control: { without: [round-budget], breaks: [inside-round] }
