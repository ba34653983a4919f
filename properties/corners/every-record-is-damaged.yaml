about: A conversation that has only damaged records is not taken for a new one.
store: { damage: [{ at: 10s, record: all }] }
agents:
  lead:
    script:
      - takes: 1s
      - takes: 1s
events: [{ at: 20s, do: crash }, { at: 1m, do: prompt }]
expect:
  totals: { children: 0 }
  rounds: [{ outcome: answered }, { outcome: answered, unstored: false }]
