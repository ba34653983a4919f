about: A timer for silent models killed a healthy five-minute tool.
limits: { firstUpdateTimeout: 2m }
agents:
  lead:
    script: [{ takes: 10s, calls: [{ delegate: worker, as: a }] }]
  worker:
    script: [{ calls: [{ tool: build, takes: 5m, as: build }] }]
expect:
  calls:
    a: { status: completed, settledAt: 5m 12s }
    build: { status: completed }
control: { without: [tool-time], breaks: [no-false-kill] }
