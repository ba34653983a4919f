about: A leg is drained and then cut off by a crash. Each of its calls counts once.
limits: { maxTreeModelCalls: 14 }
agents:
  lead: { script: [{ calls: [{ delegate: worker, as: job }] }, { calls: [{ resume: job }] }] }
  worker: { script: [{ repeat: 10, calls: [{ tool: search, takes: 9s }] }] }
events: [{ at: 45s, do: drain }, { at: 65s, do: crash }, { at: 2m, do: prompt }]
