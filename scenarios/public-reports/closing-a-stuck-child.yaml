about: Closing a stuck child blocked for seven hours.
limits: { maxWait: 1m, roundCap: null }
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: a }]
      - calls: [{ cancel: a, as: close }]
  worker:
    script: [{ takes: 7h, ignoresCancel: true }]
expect:
  calls:
    a: { status: handed_over, child: { state: cancelled } }
    close: { status: completed, settledAt: 1m 2s }
  rounds: [{ outcome: answered, endedAt: 1m 3s }]
control: { without: [hard-release], breaks: [bounded-wait] }
