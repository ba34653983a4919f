about: The store is down as the next host opens the conversation. The paused child waits, and is then carried on.
store: { outages: [{ of: reads, from: 10s, for: 1s, takes: 2s }, { from: 11s, for: 1m, fault: error }] }
agents:
  lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
  worker: { script: [{ takes: 20s }] }
events: [{ at: 10s, do: drain }]
expect:
  calls:
    job: { child: { state: completed } }
