about: A tool runs on for three minutes after the timeout. A resume is refused until it has ended, and then works.
limits: { timeout: 2m }
agents:
  lead:
    script:
      - calls: [{ delegate: builder, as: a }]
      - calls: [{ resume: a, as: too-soon }]
      - { takes: 4m, calls: [{ resume: a, as: in-time }] }
  builder:
    script: [{ calls: [{ tool: deploy, takes: 5m, ignoresCancel: true }] }]
expect:
  calls:
    a: { status: timed_out, settledAt: 2m 1s, resumable: false, resumeStatus: pending_child_cleanup }
    too-soon: { status: not_started, reason: still_running }
    in-time: { status: completed, child: { modelCalls: 2, toolCalls: 1 } }
control: { without: [pending-cleanup], breaks: [honest-resume] }
