about: >-
  On a host without ids, a launch that its call gave up on reports while the next is under way. Each report
  still reaches its own launch.
host: { ids: false }
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: slow, start: { takes: 90s } }]
      - calls: [{ delegate: worker, as: next, start: { takes: 50s, fault: error } }]
  worker:
expect:
  calls:
    slow: { status: start_unconfirmed, child: { state: completed } }
    next: { status: start_failed, child: null }
  rounds: [{ outcome: answered, delivered: [slow] }]
