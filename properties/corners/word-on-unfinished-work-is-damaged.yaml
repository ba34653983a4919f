# The store still goes by what the damaged records said, so the next host must say it again.
store:
  damage: [{ at: 10s }, { at: 44s, of: a, record: leg }]
agents:
  lead: { script: [{}, { calls: [{ delegate: worker, as: a }] }] }
  worker: { script: [{ calls: [{ tool: search, takes: 1m }] }] }
events: [{ at: 10s, do: crash }, { at: 20s, do: prompt }, { at: 40s, do: prompt }, { at: 50s, do: crash }]
