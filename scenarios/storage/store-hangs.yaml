about: A store that hangs delays a child by one storeTimeout, and leaves a message unconfirmed.
limits: { maxWait: 10s, startTimeout: 3s }
store: { fault: hang }
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: work }]
      - calls: [{ send: work, as: message }, { wait: work, as: outcome }]
  worker:
    script: [{ takes: 5s, repeat: 2, calls: [{ tool: search }] }]
expect:
  calls:
    message: { status: unconfirmed, settledAt: 15s, text: may or may not arrive }
    outcome: { status: completed, settledAt: 17s, resumeStatus: not_stored }
