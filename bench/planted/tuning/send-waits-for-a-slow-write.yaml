about: A message is not bounded by startTimeout, so with a long storeTimeout one slow write holds the lead for minutes.
file: tools/sub-threads.ts
replace: |-
  call.boundWait(child.scope.runtime.limits.startTimeout);
with: |-
  call.boundWait();
witness:
  limits: { startTimeout: 10s, storeTimeout: 10m }
  store: { outages: [{ from: 20s, for: 10s, takes: 5m }] }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job, start: { takes: 15s } }]
        - { takes: 10s, calls: [{ send: job, as: note }] }
    worker: { script: [{ calls: [{ tool: build, takes: 8m }] }] }
  expect: { calls: { note: { settledAt: 31s } } }
