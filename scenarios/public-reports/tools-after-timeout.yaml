about: A timed-out child went on calling tools.
limits: { timeout: 1m }
agents:
  lead:
    script: [{ calls: [{ delegate: worker, as: a }] }]
  worker:
    script: [{ takes: 25s, repeat: 10, ignoresCancel: true, calls: [{ tool: write_file }] }]
expect:
  calls:
    a: { status: timed_out, settledAt: 1m 1s, child: { modelCalls: 3, toolCalls: 2 } }
control: { without: [revoke], breaks: [no-orphans] }
