about: With no `storeTimeout`, a store that keeps failing is waited for like a slow one, so the round hangs until its cap.
file: storage/journal.ts
replace: |-
  this.missed || (runtime.limits.storeTimeout === null && retryMs === LONGEST_RETRY_MS);
with: |-
  this.missed;
witness:
  limits: { storeTimeout: null }
  store: { outages: [{ from: 5s, for: 40m, fault: error }] }
  agents:
    lead:
      script:
        - { takes: 10s, calls: [{ tool: search, as: query }] }
  expect:
    totals: { children: 0 }
    calls: { query: { status: not_run, settledAt: 16350ms } }
