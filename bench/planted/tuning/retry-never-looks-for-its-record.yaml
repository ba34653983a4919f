about: A retry is a plain write, so a store without claims refuses for ever a record whose first write only seemed to fail.
file: storage/journal.ts
replace: |-
  unstored.attempts++ === 0 ? store.write(unstored.record) : store.rewrite(unstored.record)
with: |-
  store.write(unstored.record)
witness:
  store: { claims: false, outages: [{ from: 1500ms, for: 1s, fault: unconfirmed }] }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ tool: pay }] }] }
  events: [{ at: 30s, do: crash }]
