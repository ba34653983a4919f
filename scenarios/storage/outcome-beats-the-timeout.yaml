about: An answer that only waits for the store is delivered when the timeout fires, and a cancel finds it ended.
limits: { timeout: 10s, maxWait: 6s }
store: { takes: 4s }
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: work }]
      - { takes: 2.5s, calls: [{ send: work, as: message }, { cancel: work, as: cancel }, { wait: work, as: outcome }] }
  worker:
    script: [{ takes: 4s }]
expect:
  calls:
    message: { status: finished, settledAt: 9.5s }
    cancel: { text: had already ended }
    outcome: { status: completed, settledAt: 11s, resumeStatus: pending_child_cleanup, text: until it has cleaned up }
