about: >-
  The host's model function parses arguments by itself, and throws at broken ones. A child that gets them
  right at its fourth try finishes. One that never does fails, as does one whose reply has the wrong shape.
agents:
  lead:
    script:
      - calls:
          - { delegate: clumsy, as: recovers }
          - { delegate: hopeless, as: gives-up }
          - { delegate: misshapen, as: malformed }
          - { delegate: rude, as: blocked }
  clumsy: { script: [{ fault: unreadable, times: 3, calls: [{ tool: search }] }, { fault: unreadable }] }
  hopeless: { script: [{ fault: unreadable, times: 100 }] }
  misshapen: { script: [{ fault: malformed }] }
  rude: { script: [{ fault: blocked }] }
expect:
  calls:
    recovers: { status: completed }
    gives-up: { status: failed, reason: model_error, child: { modelCalls: 4 } }
    malformed: { status: failed, reason: model_error }
    blocked: { status: failed, reason: content_filter }
