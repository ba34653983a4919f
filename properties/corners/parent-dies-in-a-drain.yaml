about: A grandchild has paused when its parent dies with the host. It is not carried on.
agents:
  lead: { script: [{ calls: [{ delegate: manager }] }] }
  manager: { script: [{ calls: [{ delegate: worker, as: job }, { tool: build, takes: 2m }] }] }
  worker: { script: [{ takes: 30s, calls: [{ tool: pay }] }] }
events: [{ at: 10s, do: drain }, { at: 20s, do: crash }]
expect: { calls: { job: { child: { toolCalls: 0 } } } }
