about: The last record, a person's yes, cannot be read after a crash. The tool may have run, so nobody is asked about it again.
agents:
  lead:
    script:
      - calls: [{ delegate: worker }]
      - calls: [{ tool: pay, takes: 1m, approval: { answer: approve, takes: 5s } }]
  worker: {}
store: { damage: [{ at: 20s, record: last, fault: corrupt }] }
events: [{ at: 30s, do: crash }, { at: 1m, do: prompt }]
expect:
  rounds: [{ outcome: crashed }, { outcome: answered }]
