about: A write that nobody waits for hangs in a short outage. Minutes later the store is well, so a resume is not refused.
store: { outages: [{ from: 10s, for: 1m, fault: hang }] }
agents:
  lead: { script: [{ calls: [{ delegate: worker, as: job }] }, { takes: 4m, calls: [{ resume: job, as: again }] }] }
  worker: { script: [{ takes: 20s }] }
expect:
  calls:
    again: { status: completed }
