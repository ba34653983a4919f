about: The host's resume is refused like any other, and leaves no trace in the parent's records.
limits: { maxTreeModelCalls: 1 }
agents:
  lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
  worker: {}
events: [{ at: 10s, do: resume, of: job }]
expect:
  totals: { modelCalls: 1 }
