about: A listener stops a new host's first round as it starts. Its record is no recovery.
host: { stops: [{ "on": round:started, nth: 3 }] }
store: { takes: 2s }
agents:
  lead:
    runner: hooks
events: [{ at: 7s, do: prompt }, { at: 7s, do: prompt }, { at: 10s, do: crash }]
expect: { totals: { children: 0 } }
