about: The record of a yes vanishes, and a later one shows the gap. Nobody is asked again, so the tool runs once.
store: { damage: [{ at: 20s, record: 3, fault: missing }] }
agents:
  lead:
    script:
      - calls:
          - { tool: pay, takes: 1m, approval: { answer: approve, takes: 1s } }
          - { tool: search, takes: 5s }
events: [{ at: 30s, do: crash }, { at: 40s, do: prompt }]
expect:
  totals: { children: 0 }
  rounds: [{ outcome: crashed }, { outcome: answered, endedAt: 41s }]
