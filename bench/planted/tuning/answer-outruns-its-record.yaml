about: Only a failed leg waits for its last record, so with a slow store a child that answered cannot be resumed in the next turn.
file: work/leg.ts
replace: |-
  if (storing && started && !stopped)
with: |-
  if (storing && started && outcome.status === 'failed')
witness:
  store: { takes: 2s }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: first }] }, { calls: [{ resume: first, as: again }] }] }
    worker: {}
  expect: { calls: { first: { resumable: true }, again: { status: completed } } }
