about: Each empty update grants a whole firstUpdateTimeout, so a stream of them is stalled long after thinkTimeout.
file: work/silence.ts
replace: |-
  this.restart(this.grantedMs - thoughtMs);
with: |-
  this.restart(allowedMs);
witness:
  limits: { thinkTimeout: 7m, firstUpdateTimeout: 290s }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ fault: keep-alive }] }
  expect: { calls: { job: { settledAt: 7m 1s } } }
