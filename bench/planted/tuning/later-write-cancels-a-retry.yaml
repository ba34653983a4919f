about: Any write that lands cancels the retry of an older one, so one failed write has a tool refused although the store is well.
file: storage/journal.ts
replace: |-
  if (wasOldest) clearTimeout(this.retryTimer);
with: |-
  clearTimeout(this.retryTimer);
witness:
  store: { takes: 1s, outages: [{ for: 10ms, fault: error, takes: 1s }] }
  agents:
    lead:
      script:
        - { takes: 20ms, calls: [{ tool: pay, as: pay }] }
        - { calls: [{ delegate: worker, as: job }] }
    worker: {}
  expect: { calls: { pay: { status: completed } } }
