about: A child whose stopped tool is still running can be resumed, and then works beside it.
file: threads/thread.ts
replace: |-
  return this.liveLeg !== undefined || this.resumability.resumeStatus === 'pending_child_cleanup';
with: |-
  return this.liveLeg !== undefined || this.journal.status === 'storing';
witness:
  limits: { maxWait: 10s }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - calls: [{ cancel: job }]
        - calls: [{ resume: job, as: again }]
    worker: { script: [{ calls: [{ tool: build, takes: 2m, ignoresCancel: true }] }, { calls: [{ tool: search }] }] }
  expect: { calls: { again: { status: not_started, reason: still_running } } }
