format: 1
store:
  takes: 232ms
  outages: [{ for: 20s, fault: unconfirmed }]
  damage: [{ at: 29s, of: a, fault: missing }]
  claims: false
agents:
  lead:
    script:
      - calls: [{ delegate: w, as: a }]
      - calls: [{ resume: a }]
  w:
    script:
      - { repeat: 3, calls: [{ tool: p, takes: 5s, approval: { answer: approve, takes: 3s } }] }
events: [{ at: 30s, do: crash }, { at: 0s, do: prompt }]
