about: A stop does nothing to a leg whose outcome is being stored, so its parent waits for the store past the child's timeout.
file: work/leg.ts
replace: |-
  if (this.outcome) this.report();
      else this.end({ status,
with: |-
  if (!this.outcome) this.end({ status,
witness:
  limits: { timeout: 10s, storeTimeout: 1m }
  store: { outages: [{ from: 5s, for: 6s, takes: 40s }] }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ takes: 8s }] }
  expect: { calls: { job: { status: completed, settledAt: 11s } } }
