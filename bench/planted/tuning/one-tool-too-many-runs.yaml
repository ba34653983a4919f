about: The queue starts a tool when no slot is free, so one more runs at once than the limit allows.
file: work/tool-slots.ts
replace: |-
  while (this.free > 0 &&
with: |-
  while (this.free >= 0 &&
witness:
  limits: { maxConcurrentTools: 2 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ tool: build, takes: 10s, count: 3 }] }] }
  expect: { calls: { job: { settledAt: 23s } } }
