about: The model calls that a child made before a drain still count against its tree on the next host.
limits: { maxTreeModelCalls: 5 }
agents:
  lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
  worker: { script: [{ repeat: forever, takes: 2s, calls: [{ tool: search }] }] }
events: [{ at: 6s, do: drain }]
expect:
  calls:
    job: { child: { state: budget_exhausted, modelCalls: 5 } }
