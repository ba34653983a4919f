about: Only the call that began a leg records that it showed the outcome, so one that a wait returned is shown again after a crash.
file: tools/call.ts
replace: |-
  addResult(this.slot, message, shown);
with: |-
  addResult(this.slot, message, shown === this.id ? shown : undefined);
witness:
  limits: { maxWait: 5s }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }, { calls: [{ wait: job }] }] }
    worker: { script: [{ takes: 8s }] }
  events: [{ at: 30s, do: crash }, { at: 1m, do: prompt }]
  expect: { rounds: [{ delivered: [] }, { delivered: [] }] }
