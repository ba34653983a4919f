about: The host resumes a child and takes its result. The parent is not shown that, after a crash either.
agents:
  lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
  worker: {}
events: [{ at: 10s, do: resume, of: job }, { at: 20s, do: crash }, { at: 30s, do: prompt }]
expect:
  rounds: [{ outcome: answered }, { outcome: answered, delivered: [] }]
  totals: { modelCalls: 2 }
