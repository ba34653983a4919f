about: A drain runs out of time while a grandchild still has tools in a queue.
limits: { toolTimeout: 20s, maxConcurrentTools: 1 }
agents:
  lead: { script: [{ calls: [{ delegate: manager }] }] }
  manager: { script: [{ calls: [{ delegate: worker, as: job }] }] }
  worker: { script: [{ calls: [{ tool: build, takes: 15s, count: 5 }] }] }
events: [{ at: 5s, do: drain }]
expect: { calls: { job: { child: { toolCalls: 2 } } } }
