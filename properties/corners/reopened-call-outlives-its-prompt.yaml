format: 1
store: { damage: [{ at: 5500ms, record: last, fault: missing }] }
agents:
  lead:
    script:
      - calls: [{ delegate: worker }]
      - {}
      - calls: [{ tool: search, approval: { answer: approve, takes: 20s } }]
  worker: {}
events: [{ at: 5s, do: prompt }, { at: 15s, do: crash }, { at: 16s, do: prompt }]
