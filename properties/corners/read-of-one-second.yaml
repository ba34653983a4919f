# The store confirmed a write just a second ago, so the host need not ask whether it is still the owner.
store: { outages: [{ of: reads, from: 1s, for: 1m, takes: 1s }] }
agents:
  lead: { script: [{ calls: [{ delegate: worker, as: a }] }, { calls: [{ resume: a }] }] }
  worker: {}
