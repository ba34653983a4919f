about: The child's model call ignores the cancel and never ends. The parent is released all the same.
limits: { timeout: 2m }
agents:
  lead:
    script: [{ calls: [{ delegate: builder, as: a }] }]
  builder:
    script: [{ fault: hang, ignoresCancel: true }]
expect:
  calls:
    a: { status: timed_out, settledAt: 2m 1s, resumeStatus: pending_child_cleanup, partial: none }
  rounds: [{ outcome: answered, endedAt: 2m 2s }]
control: { without: [hard-release], breaks: [bounded-wait] }
