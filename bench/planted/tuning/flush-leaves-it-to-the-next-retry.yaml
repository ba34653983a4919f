about: A flush does not try the store at once, so a tool is refused after an outage although the store is back.
file: storage/journal.ts
replace: |-
  if (isIdle || (this.missed && wait !== last)) this.retry();
with: |-
  if (isIdle && !this.missed) this.retry();
witness:
  limits: { storeTimeout: 1s }
  store: { outages: [{ from: 1500ms, for: 20s, fault: error }] }
  agents:
    lead: { script: [{ calls: [{ delegate: worker }] }] }
    worker: { script: [{ calls: [{ tool: search }] }, { takes: 18600ms, calls: [{ tool: pay, as: pay }] }] }
  expect: { calls: { pay: { status: completed } } }
