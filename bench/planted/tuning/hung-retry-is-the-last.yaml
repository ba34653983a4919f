about: A retry that hangs is not followed by another, so a child that ended in a long outage is still not resumable when the store is back.
file: storage/journal.ts
replace: |-
  if (this.missed && oldest.inFlight < MOST_HUNG_TRIES)
with: |-
  if (this.missed && oldest.inFlight === 0)
witness:
  store: { outages: [{ from: 10s, for: 1m, fault: hang }] }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - { takes: 1s, calls: [{ list: true }] }
        - { takes: 1m, calls: [{ list: true }] }
        - { takes: 4m, calls: [{ resume: job, as: more }] }
    worker: { script: [{ takes: 20s }] }
  expect: { calls: { more: { status: completed } } }
