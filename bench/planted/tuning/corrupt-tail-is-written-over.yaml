about: The survey does not count the places of corrupt records, so when the last one is corrupt the next host writes to its place and cannot store its round.
file: storage/survey.ts
replace: |-
  new Set(damaged.map(({ sequence }) => sequence).filter(Number.isSafeInteger));
with: |-
  new Set<number>();
witness:
  store: { damage: [{ at: 10s }] }
  agents:
    lead:
      script:
        - calls: [{ tool: search }]
        - takes: 1s
  events: [{ at: 20s, do: crash }, { at: 1m, do: prompt }]
  expect:
    totals: { children: 0 }
    rounds: [{ outcome: answered }, { outcome: answered, unstored: false }]
