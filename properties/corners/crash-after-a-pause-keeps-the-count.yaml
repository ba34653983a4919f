about: A child is paused, carried on and then cut off by a crash. The call that the drain aborted still counts.
limits: { maxTreeModelCalls: 4 }
agents:
  lead:
    script: [{ calls: [{ delegate: worker, as: job }] }, { calls: [{ wait: job, as: look }] }]
  worker: { script: [{ repeat: forever, takes: 10s, calls: [{ tool: search }] }] }
events: [{ at: 15s, do: drain }, { at: 30s, do: crash }, { at: 40s, do: prompt }]
expect:
  calls:
    look: { status: failed, resumeStatus: tree_limit }
