about: A child has only reasoned when it times out. That is private working notes, not a draft answer.
limits: { timeout: 10m }
agents:
  lead:
    script: [{ calls: [{ delegate: builder, as: a }] }]
  builder:
    script: [{ takes: 3m, repeat: 9, thinks: Perhaps the cache is at fault., calls: [{ tool: search }] }]
expect:
  calls:
    a: { status: timed_out, partial: reasoning }
control: { without: [partial-kind], breaks: [honest-status] }
