about: A runner asks by itself, and there is nobody to ask. Its call is never made.
host: { approver: false }
agents:
  lead:
    runner: hooks
    script:
      - {}
      - calls: [{ tool: search, approval: { answer: approve } }]
events: [{ at: 0s, do: prompt }]
expect: { totals: { children: 0 } }
