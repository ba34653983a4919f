about: Releasing a countdown that is not held arms a second timer, so each model call makes a child's timeout run faster.
file: time.ts
replace: |-
  if (!held) return this.timer ? undefined : this.arm();
with: |-
  if (!held) return this.arm();
witness:
  limits: { timeout: 10m }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ repeat: 4, calls: [{ tool: build, takes: 2m }] }] }
  expect: { calls: { job: { status: completed } } }
