about: A drain gives tools the time of a launch to finish, so it aborts a healthy build.
file: core.ts
replace: |-
  opened.drain(timeout),
with: |-
  opened.drain(runtime.limits.startTimeout),
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ tool: build, takes: 3m, as: build }] }] }
  events: [{ at: 5s, do: drain }]
  expect: { calls: { build: { status: completed } } }
