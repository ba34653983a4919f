about: A child counts as busy only while it cleans up, so a resume starts a second leg beside one that was handed over.
file: threads/thread.ts
replace: |-
  return this.liveLeg !== undefined || this.resumability.resumeStatus
with: |-
  return this.resumability.resumeStatus
witness:
  limits: { maxWait: 10s }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }, { calls: [{ resume: job, as: again }] }] }
    worker: { script: [{ calls: [{ tool: build, takes: 2m }] }] }
  expect: { calls: { again: { status: not_started, reason: still_running } } }
