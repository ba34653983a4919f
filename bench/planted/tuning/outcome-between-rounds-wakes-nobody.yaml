about: Posting an outcome does not tell the waker, so a child that ends after its round never wakes the lead.
file: threads/thread.ts
replace: |-
  this.parent?.waker?.check();
with: ''
witness:
  host: { wake: true }
  limits: { maxWait: 5s }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ takes: 30s }] }
  expect: { rounds: [{ outcome: answered }, { outcome: answered }] }
