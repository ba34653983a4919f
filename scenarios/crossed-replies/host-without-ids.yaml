about: >-
  The host's events carry no call id, so a call that would overlap another's start is refused. The next is
  accepted. With one start at a time, nothing can cross even without the guard.
host: { ids: false }
agents:
  triage:
    script:
      - calls:
          - { delegate: worker, as: first, start: { takes: 2s } }
          - { delegate: worker, as: overlapping }
      - calls: [{ delegate: worker, as: next }]
  worker:
    script: [{ takes: 30s }]
expect:
  calls:
    first: { status: completed, settledAt: 33s }
    overlapping: { status: not_started, reason: overlap, settledAt: 1s, child: null }
    next: { status: completed }
control: { without: [call-id], breaks: [] }
