about: The error with which a paused leg's runner unwinds is taken for its outcome, so a drain fails a child that is in a model call.
file: work/leg-run.ts
replace: |-
  if (!leg.paused) leg.fail(isFiltered(error)
with: |-
  leg.fail(isFiltered(error)
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ takes: 30s }] }
  events: [{ at: 10s, do: drain }, { at: 2m, do: prompt }]
