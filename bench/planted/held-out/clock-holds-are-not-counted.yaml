about: When two children of a leg wait for a provider slot, the leg's timeout runs again as soon as one of them gets it.
file: work/leg.ts
replace: |-
  this.clockHolds += held ? 1 : -1;
with: |-
  this.clockHolds = held ? 1 : 0;
witness:
  limits: { maxConcurrentModelCalls: 1, timeout: 5m }
  agents:
    lead: { script: [{ calls: [{ delegate: manager, as: job }] }] }
    manager: { script: [{ calls: [{ delegate: helper, count: 3 }] }] }
    helper: { script: [{ takes: 3m }] }
  expect: { calls: { job: { status: completed } } }
