about: The pause between a write's retries has no ceiling, so after a long outage a child stays unresumable although the store is back.
file: storage/journal.ts
replace: |-
  Math.min(FIRST_RETRY_MS * 2 ** (failures - 1), LONGEST_RETRY_MS);
with: |-
  FIRST_RETRY_MS * 2 ** (failures - 1);
witness:
  store: { outages: [{ from: 5s, for: 4m, fault: error }] }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: first }]
        - { takes: 250s, calls: [{ resume: first, as: again }] }
    worker: { script: [{ takes: 10s }] }
  expect: { calls: { again: { status: completed } } }
