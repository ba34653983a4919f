about: The record of a prompt vanishes. The revisions after it still find their results, and no turn is lost.
store: { damage: [{ at: 1m, record: 1, fault: missing }] }
agents:
  lead:
    runner: hooks
    script:
      - calls: [{ tool: lookup }, { tool: lookup }]
      - calls: [{ tool: lookup }]
      - {}
      - calls: [{ tool: lookup }]
events: [{ at: 10s, do: prompt }, { at: 2m, do: crash }, { at: 3m, do: prompt }]
expect: { totals: { children: 0 } }
