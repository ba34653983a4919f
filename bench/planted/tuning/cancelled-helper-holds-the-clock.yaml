about: A leg that ends in the queue does not release the clocks above it, so its parent's timeout stands still until a slot is free.
file: work/spend.ts
replace: |-
  leg.onRevoke(release);
    return
with: |-
  return
witness:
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
