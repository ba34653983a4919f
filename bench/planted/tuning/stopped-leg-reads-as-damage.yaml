about: Every stored outcome with partial work must have a message, so a child that timed out is found damaged when it is resumed.
file: storage/sound.ts
replace: |-
  (status !== 'failed' || withMessage(value))
with: |-
  (status === 'budget_exhausted' || status === 'cancelled' || withMessage(value))
witness:
  limits: { timeout: 1m }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }, { calls: [{ resume: job, as: again }] }] }
    worker: { script: [{ repeat: 3, calls: [{ tool: search, takes: 25s }] }] }
  expect: { calls: { job: { status: timed_out }, again: { status: completed } } }
