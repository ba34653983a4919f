about: A drain's deadline pauses a runner that calls its model by itself, so the next host has all of its work done again.
file: work/leg.ts
replace: |-
  if (this.is === 'running' && !this.calledModel) this.fail('interrupted', 'Its host shut down.');
      else if (this.is === 'recording')
with: |-
  if (this.is === 'recording')
witness:
  limits: { toolTimeout: 20s }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - calls: [{ wait: job, as: outcome }]
    worker: { runner: remote, script: [{ takes: 2m }] }
  events: [{ at: 10s, do: drain }, { at: 10m, do: prompt }]
  expect: { calls: { outcome: { status: failed, reason: interrupted } } }
