about: Replay trusts that a call still waits for a person although a later record is missing, so a tool that was running is asked about and run again.
file: storage/replay.ts
replace: |-
  ?? -Infinity) >= lastGap;
with: |-
  ?? -Infinity) >= 0;
witness:
  store: { damage: [{ at: 25s, record: 3, fault: missing }] }
  agents:
    lead:
      script:
        - { calls: [{ tool: pay, takes: 1m, approval: { answer: approve, takes: 5s } }, { tool: search, takes: 20s }] }
  events: [{ at: 30s, do: crash }, { at: 1m, do: prompt }]
  expect: { totals: { children: 0 } }
