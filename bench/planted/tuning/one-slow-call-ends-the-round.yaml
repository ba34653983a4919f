about: The time kept for a slow model has no ceiling, so one long call takes the lead's tools away with much of the round left.
file: work/caller.ts
replace: |-
  Math.min(2 * this.lastCallMs - handOverReserve, handOverReserve)
with: |-
  2 * this.lastCallMs - handOverReserve
witness:
  agents:
    lead: { script: [{ takes: 12m, calls: [{ tool: search }] }, { calls: [{ delegate: worker, as: job }] }] }
    worker: {}
  expect: { calls: { job: { status: completed } } }
