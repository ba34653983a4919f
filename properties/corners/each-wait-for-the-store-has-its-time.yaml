about: One wait for the store runs out, and a later one still gets its whole time.
store: { outages: [{ from: 500ms, for: 1s, takes: 6s }, { from: 1500ms, for: 5s, takes: 1s }] }
agents:
  lead:
    script:
      - calls: [{ list: true }]
      - { takes: 4s, calls: [{ tool: pay, as: pay }] }
      - calls: [{ delegate: worker }]
  worker: {}
expect: { calls: { pay: { status: completed } } }
