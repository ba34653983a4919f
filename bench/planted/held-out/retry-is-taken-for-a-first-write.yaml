about: A write that is tried again is not checked against the store, so one that landed unconfirmed in a store without owners is refused for ever.
file: storage/journal.ts
replace: |-
  unstored.attempts++ === 0 ? store.write
with: |-
  unstored.inFlight === 1 ? store.write
witness:
  store: { claims: false, outages: [{ from: 1500ms, for: 1s, fault: unconfirmed }] }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ tool: search, as: query }] }] }
  expect: { calls: { job: { status: completed, resumable: true } }, rounds: [{ outcome: answered, unstored: false }] }
