about: A clock runs again once the first of its holds is released, so a parent times out while its other children queue.
file: work/leg.ts
replace: |-
  this.clockHolds += held ? 1 : -1;
with: |-
  this.clockHolds = held ? 1 : 0;
witness:
  limits: { maxConcurrentModelCalls: 1, timeout: 100s }
  agents:
    lead: { script: [{ calls: [{ delegate: manager, as: job }] }] }
    manager: { script: [{ calls: [{ delegate: worker, count: 4 }] }] }
    worker: { script: [{ takes: 1m }] }
  expect: { calls: { job: { status: completed } } }
