about: The host resumes a child that takes longer than the top agent may wait. The outcome still comes to the host.
store: {}
limits: { maxWait: 2s }
agents:
  lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
  worker: { script: [{}, { takes: 1m }] }
events: [{ at: 1h, do: resume, of: job }]
expect:
  calls:
    job: { status: completed, child: { state: completed } }
