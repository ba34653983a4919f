about: An abort did not reach the third level.
limits: { maxDepth: 3 }
agents:
  lead:
    script: [{ calls: [{ delegate: first, as: a }] }]
  first:
    script: [{ calls: [{ delegate: second, as: b }] }]
  second:
    script: [{ calls: [{ delegate: third, as: c }] }]
  third:
    script: [{ takes: 10s, repeat: 30, calls: [{ tool: search }] }]
events: [{ at: 1m, do: stop }]
expect:
  calls:
    a: { status: cancelled, settledAt: 1m }
    b: { status: cancelled, settledAt: 1m }
    c: { status: cancelled, settledAt: 1m, child: { state: cancelled, modelCalls: 6 } }
  rounds: [{ outcome: stopped, endedAt: 1m }]
control: { without: [subtree-stop], breaks: [no-orphans] }
