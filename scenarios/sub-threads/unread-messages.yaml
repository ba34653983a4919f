about: A child that is stopped reports the messages that it had not read, and no more than those.
limits: { maxWait: 5s, startTimeout: 2s }
agents:
  lead:
    script:
      - calls: [{ delegate: manager, as: work }]
      - calls: [{ send: work }]
      - calls: [{ cancel: work }]
      - calls: [{ wait: work, as: outcome }]
  manager:
    script:
      - calls: [{ delegate: worker, as: below, start: { takes: 3s } }]
      - takes: 1m
  worker:
expect:
  calls:
    below: { status: start_unconfirmed, child: { state: completed } }
    outcome: { status: cancelled, text: before reading 1 of your messages }
