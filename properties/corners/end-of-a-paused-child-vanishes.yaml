format: 1
name: story
limits: { timeout: 2s }
store: { damage: [{ at: 10s, of: c0, fault: missing }] }
agents:
  lead:
    script:
      - calls: [{ delegate: helper, as: c0 }]
  helper:
    script:
      - calls: [{ delegate: helper }]
events: [{ at: 0s, do: interrupt }, { at: 2s, do: prompt }, { at: 5s, do: drain }, { at: 10s, do: crash }]
