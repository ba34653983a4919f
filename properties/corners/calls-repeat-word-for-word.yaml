about: >-
  The same tool call, and the same wait for a child, may get somewhere each time. The same list does not, so only
  that ends with a last turn. Providers give its lack of arguments in four ways.
limits: { maxWait: 1s }
agents:
  lead:
    script:
      - { repeat: 12, calls: [{ tool: poll, identical: true, as: poll }] }
      - calls: [{ delegate: worker, as: job }]
      - { repeat: 12, calls: [{ wait: job, identical: true, as: wait }] }
      - { repeat: 30, calls: [{ list: true, identical: true, count: 2, as: list }] }
      - {}
      - calls: [{ list: true, identical: true, count: 4, as: later }]
  worker: { script: [{ takes: 2m }] }
events: [{ at: 5m, do: prompt }]
expect:
  calls:
    "poll#12": { status: completed }
    "wait#12": { status: handed_over }
    "list#2": { status: completed }
    "later#3": { status: completed }
    "later#4": { status: completed }
  rounds: [{ outcome: answered, endedAt: 50s }, { outcome: answered }]
