about: A paused grandchild is carried on although its parent died during the drain, and works for nobody.
file: storage/recovery.ts
replace: |-
  (parent.interrupted && !paused.alone && 'The process of its parent died.') ||
with: ''
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: manager }] }] }
    manager: { script: [{ calls: [{ delegate: worker, as: job }, { tool: build, takes: 2m }] }] }
    worker: { script: [{ takes: 30s, calls: [{ tool: pay }] }] }
  events: [{ at: 10s, do: drain }, { at: 20s, do: crash }]
  expect: { calls: { job: { child: { toolCalls: 0 } } } }
