about: A countdown that is held forgets the time since its slice began, so a child that keeps queueing for a slot outlives its timeout.
file: time.ts
replace: |-
  const { leftMs } = this;
      if (leftMs <= 0) return;
      this.restMs = leftMs;
with: |-
  if (this.leftMs <= 0) return;
witness:
  limits: { maxConcurrentModelCalls: 2, timeout: 5m }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ repeat: 20, takes: 10s, calls: [{ tool: search, takes: 20s }] }] }
  expect: { calls: { job: { status: timed_out } } }
