about: A model call that is not streamed has ten minutes. With no bound on silence, the reserve is five.
limits: { firstUpdateTimeout: null }
host: { streaming: false }
agents:
  lead:
    script: [{ takes: 0s, calls: [{ delegate: silent, as: stalls }, { delegate: busy, as: slow }] }]
  silent:
    script: [{ fault: hang }]
  busy:
    script: [{ takes: 9m, repeat: 3, calls: [{ tool: search }] }]
expect:
  calls:
    stalls: { status: stalled, settledAt: 10m }
    slow: { status: handed_over, settledAt: 25m }
control: { without: [silence-bound], breaks: [bounded-wait] }
