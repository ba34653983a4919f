# What is read back in the place of a refused write is not that record, so it is not taken for stored.
store:
  claims: false
  outages: [{ from: 1s, for: 1ms, fault: unconfirmed }, { from: 1s, for: 2s, fault: error }]
  damage: [{ at: 1008ms, record: turn, fault: malformed }, { at: 1008ms, record: 0, fault: nameless }]
agents:
  lead: { script: [{ calls: [{ tool: pay }] }] }
expect: { totals: { children: 0 } }
