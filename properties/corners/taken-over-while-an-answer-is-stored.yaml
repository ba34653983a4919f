about: A host is frozen while it stores its answer, and another takes over. The first one's prompt says so.
store: { takes: 1s }
agents:
  lead: { script: [{ takes: 5s }] }
events: [{ at: 5.5s, do: freeze, for: 20s }, { at: 15s, do: open }]
expect: { totals: { children: 0 } }
