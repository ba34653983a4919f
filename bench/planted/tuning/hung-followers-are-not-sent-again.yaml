about: When the oldest write lands after an outage, those behind it that still hang are not sent again, so a child stays unresumable although the store is back.
file: storage/journal.ts
replace: |-
  if (next.inFlight === 0 || this.missed) this.send(next);
with: |-
  if (next.inFlight === 0) this.send(next);
witness:
  store: { outages: [{ from: 10s, for: 20s, fault: hang }] }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - { takes: 2m, calls: [{ resume: job, as: more }] }
    worker: { script: [{ takes: 12s }] }
  expect: { calls: { more: { status: completed } } }
