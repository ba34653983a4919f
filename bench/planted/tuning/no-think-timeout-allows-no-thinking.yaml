about: A thinkTimeout that is off counts as zero, so a model that sends only empty updates is stalled while it thinks.
file: work/silence.ts
replace: |-
  limits.thinkTimeout ?? Infinity
with: |-
  limits.thinkTimeout ?? 0
witness:
  limits: { thinkTimeout: null }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ takes: 8m }] }
  expect: { calls: { job: { status: completed } } }
