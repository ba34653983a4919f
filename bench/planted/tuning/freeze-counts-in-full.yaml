about: A slice is charged with the time that has passed on the clock, so a long freeze times out a healthy child.
file: time.ts
replace: |-
  this.restMs -= dueMs;
with: |-
  this.restMs -= nowMs() - this.sinceMs;
witness:
  limits: { timeout: 1m }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ takes: 5s, repeat: 3, calls: [{ tool: search }] }] }
  events: [{ at: 3s, do: freeze, for: 2m }]
  expect: { calls: { job: { status: completed } } }
