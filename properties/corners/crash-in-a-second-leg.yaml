about: A crash cuts off a second leg. The calls of the first count against the tree only once.
limits: { maxTreeModelCalls: 10 }
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: first }]
      - calls: [{ resume: first }]
      - calls: [{ resume: first, as: third }]
  worker: { script: [{ repeat: 4, calls: [{ tool: search }] }, {}, { takes: 1m }] }
events: [{ at: 30s, do: crash }, { at: 40s, do: prompt }]
expect: { calls: { third: { status: completed } } }
