about: A child is refused the resume of a helper that keeps failing, as the top agent would be.
agents:
  lead: { script: [{ calls: [{ delegate: manager }] }] }
  manager:
    script:
      - calls: [{ delegate: worker, as: first }]
      - { repeat: 2, calls: [{ resume: first }] }
      - calls: [{ resume: first, as: fourth }]
  worker: { script: [{ fault: quota }] }
expect: { calls: { fourth: { status: not_started, reason: not_resumable } } }
