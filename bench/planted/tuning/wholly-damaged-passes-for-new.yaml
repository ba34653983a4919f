about: A conversation with only damaged records is opened as a new one, so its next write collides with them and the damage is never reported.
file: core.ts
replace: |-
  stored?.records.length || stored?.damaged.length ?
with: |-
  stored?.records.length ?
witness:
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
