# With no claims there is no owner to ask about after a slow read.
store: { claims: false, outages: [{ of: reads, from: 1s, for: 1m, takes: 2s }] }
agents:
  lead: { script: [{ calls: [{ delegate: worker, as: a }] }, { calls: [{ resume: a }] }] }
  worker: {}
