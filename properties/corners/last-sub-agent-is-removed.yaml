about: A deploy removes the only sub-agent, so the top agent has no tools left. That is no sign of a last turn.
agents:
  lead: { script: [{ calls: [{ delegate: worker }] }] }
  worker: { removedAt: 5s, script: [{ takes: 1m }] }
events: [{ at: 10s, do: crash }, { at: 20s, do: prompt }]
