about: A leg that ends in the queue for a slot releases the clocks above it a second time when its turn comes, so its parent later times out while it only queues.
file: work/spend.ts
replace: |-
  for (const each of held.splice(0)) each.holdClock(false);
with: |-
  for (const each of held) each.holdClock(false);
witness:
  limits: { maxConcurrentModelCalls: 1, startTimeout: 10s, timeout: 4m }
  agents:
    lead: { script: [{ calls: [{ delegate: middle, as: job }, { delegate: early }, { delegate: late }] }] }
    middle:
      script:
        - { calls: [{ delegate: helper, as: help, start: { takes: 20s } }] }
        - { takes: 30s, calls: [{ cancel: help }] }
        - { calls: [{ tool: search, takes: 5s }] }
    early:
      script:
        - { calls: [{ tool: search, takes: 12s }] }
        - { takes: 1m, calls: [{ tool: search }] }
        - { takes: 150s }
    late: { script: [{ calls: [{ tool: search, takes: 90s }] }, { takes: 2m }] }
    helper: {}
  expect: { calls: { job: { status: completed } } }
