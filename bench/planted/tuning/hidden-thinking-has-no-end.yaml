about: Each empty update starts the count of hidden thinking again, so a stream of keep-alives is never stalled.
file: work/silence.ts
replace: |-
  const thoughtMs = this.grantedMs - this.countdown.leftMs;
with: |-
  const thoughtMs = allowedMs - this.countdown.leftMs;
witness:
  limits: { firstUpdateTimeout: 1m, thinkTimeout: 3m, timeout: 10m }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ fault: keep-alive }] }
  expect: { calls: { job: { status: stalled } } }
