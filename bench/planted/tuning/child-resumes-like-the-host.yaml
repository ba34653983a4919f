about: Any caller with no round is taken for the host, so a child can resume a helper that keeps failing without end.
file: tools/delegate.ts
replace: |-
  !(caller instanceof Work)
with: |-
  !caller.round
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: manager }] }] }
    manager:
      script:
        - calls: [{ delegate: worker, as: first }]
        - { repeat: 2, calls: [{ resume: first }] }
        - calls: [{ resume: first, as: fourth }]
    worker: { script: [{ fault: quota }] }
  expect: { calls: { fourth: { status: not_started, reason: not_resumable } } }
