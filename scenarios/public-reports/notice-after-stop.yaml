about: A late notice started a new turn nine seconds after the user's stop.
limits: { maxWait: 1m }
agents:
  lead:
    script: [{ calls: [{ delegate: worker, as: a }] }]
  worker:
    script: [{ takes: 10m }]
events: [{ at: 2m, do: stop }, { at: 30m, do: prompt }]
expect:
  calls:
    a: { status: handed_over, child: { state: cancelled } }
  rounds: [{ outcome: answered, delivered: [] }, { outcome: answered, delivered: [a] }]
control: { without: [no-wake], breaks: [no-orphans] }
