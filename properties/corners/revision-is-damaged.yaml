format: 1
store: { damage: [{ at: 1s }] }
agents:
  lead:
    runner: hooks
events: [{ at: 1s, do: crash }, { at: 0s, do: prompt }]
expect: { totals: { children: 0 } }
