about: A child's timeout stands still whenever a helper is queued, also during its own model call, so it outlives its timeout in the very slot that the helper waits for.
file: work/leg.ts
replace: |-
  this.backstop?.hold(this.clockHolds > 0 && this.modelCallsInFlight === 0);
with: |-
  this.backstop?.hold(this.clockHolds > 0);
witness:
  limits: { maxConcurrentModelCalls: 1, timeout: 3m, startTimeout: 10s }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker:
      script:
        - calls: [{ delegate: helper, start: { takes: 20s } }]
        - takes: 15m
    helper: {}
  expect: { calls: { job: { status: timed_out } } }
