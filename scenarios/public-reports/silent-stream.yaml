about: A child's model stream never sent a byte.
agents:
  lead:
    script: [{ calls: [{ delegate: worker, as: a }] }]
  worker:
    script:
      - { says: I have found two of the three files., calls: [{ tool: search }] }
      - fault: hang
expect:
  calls:
    a: { status: stalled, settledAt: 5m 2s, partial: text, resumeStatus: pending_child_cleanup }
control: { without: [silence-bound], breaks: [bounded-wait] }
