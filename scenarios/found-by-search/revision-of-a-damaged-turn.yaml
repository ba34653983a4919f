store: { damage: [{ at: 4s }] }
agents:
  lead:
    runner: hooks
    script:
      - calls: [{ delegate: helper }]
      - calls: [{ tool: search, takes: 1s }]
  helper: {}
events: [{ at: 5s, do: crash }, { at: 0s, do: prompt }]
expect:
  rounds: [{ outcome: crashed }, { outcome: answered }]
