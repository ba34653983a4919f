about: A helper is cancelled while it queues for a slot, so its parent's timeout runs again.
limits: { maxConcurrentModelCalls: 1, timeout: 1m, startTimeout: 2s }
agents:
  lead: { script: [{ calls: [{ delegate: manager, as: job }, { delegate: hog, start: { takes: 4500ms } }] }] }
  manager:
    script:
      - calls: [{ delegate: worker, as: help, start: { takes: 4s } }]
      - { takes: 4s, calls: [{ cancel: help }, { tool: build, takes: 5m }] }
  worker: {}
  hog: { script: [{ takes: 50s }] }
expect: { calls: { job: { settledAt: 61s } } }
