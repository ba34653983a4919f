about: A write that fails is not tried again once its wait has run out, so its child stays unresumable after the store is back.
file: storage/journal.ts
replace: |-
  if (isOldest) this.retryAfter(retryMs);
with: |-
  if (isOldest && !this.missed) this.retryAfter(retryMs);
      else if (isOldest) clearTimeout(this.retryTimer);
witness:
  store: { outages: [{ from: 1500ms, for: 20s, fault: error }] }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: first }] }, { takes: 1m, calls: [{ resume: first, as: again }] }] }
    worker: {}
  expect: { calls: { again: { status: completed } } }
