# A later record has said that the work is finished, so no host needs to say so again.
store:
  damage: [{ at: 10s, of: a, record: 1 }]
agents:
  lead: { script: [{ calls: [{ delegate: worker, as: a }] }, { calls: [{ resume: a }] }] }
  worker: {}
events: [{ at: 1m, do: crash }]
