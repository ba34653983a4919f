about: A slice of a bound has no ceiling, so a freeze takes far more than five minutes from a long timeout.
file: time.ts
replace: |-
  Math.min(Math.ceil(this.restMs / SLICES), LONGEST_SLICE_MS)
with: |-
  Math.ceil(this.restMs / SLICES)
witness:
  limits: { timeout: 1h, roundCap: null }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ repeat: 14, calls: [{ tool: search, takes: 4m }] }] }
  events: [{ at: 10s, do: freeze, for: 20m }]
  expect: { calls: { job: { status: completed } } }
