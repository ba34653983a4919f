about: A long result that is approved after a restart is cut like any other.
limits: { maxResultChars: 1000 }
agents:
  lead:
    script:
      - calls: [{ tool: export, size: 30000, approval: { answer: approve, takes: 1m } }]
events: [{ at: 30s, do: crash }, { at: 2m, do: prompt }]
expect: { totals: { children: 0 } }
