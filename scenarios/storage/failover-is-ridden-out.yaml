about: With a storeTimeout that is long enough, a failover of the store costs only time.
limits: { storeTimeout: 1m }
store: { outages: [{ from: 1s, for: 30s, fault: error }] }
agents:
  lead: { script: [{ calls: [{ tool: pay, as: payment }, { delegate: worker, as: work }] }] }
  worker: {}
expect:
  calls:
    payment: { status: completed }
    work: { status: completed }
