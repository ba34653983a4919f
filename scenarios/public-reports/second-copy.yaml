about: A message to a running child started a second copy of it.
limits: { maxWait: 1m }
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: a }]
      - calls: [{ send: a, as: message }, { resume: a, as: follow-up }]
  worker:
    script: [{ takes: 50s, repeat: 3, calls: [{ tool: search }] }]
expect:
  calls:
    a: { status: handed_over, child: { state: completed, modelCalls: 4, toolCalls: 3 } }
    message: { status: delivered, settledAt: 1m 2s }
    follow-up: { status: not_started, reason: still_running }
control: { without: [one-leg], breaks: [single-executor] }
