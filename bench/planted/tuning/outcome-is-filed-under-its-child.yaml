about: The inbox files an outcome under its child's id, so one that a wait has returned is shown again.
file: threads/inbox.ts
replace: |-
  this.items.set(callId, { childId, render });
with: |-
  this.items.set(childId, { childId, render });
witness:
  limits: { maxWait: 10s }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }, { takes: 1m, calls: [{ wait: job }] }, {}] }
    worker: { script: [{ takes: 30s }] }
  expect: { rounds: [{ outcome: answered, delivered: [] }] }
