about: Only a child's first leg gets a timeout, so a resumed one may run for ever.
file: work/leg.ts
replace: |-
  this.backstop = new Countdown(timeoutMs,
with: |-
  if (!thread.lastEnding) this.backstop = new Countdown(timeoutMs,
witness:
  limits: { timeout: 1m }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }, { calls: [{ resume: job, as: again }] }] }
    worker: { script: [{}, { repeat: 8, calls: [{ tool: search, takes: 25s }] }] }
  expect: { calls: { again: { status: timed_out } } }
