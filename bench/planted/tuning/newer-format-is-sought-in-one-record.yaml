about: Only a conversation's first record is checked for its format, so one that a later release has added to is opened and written to.
file: storage/recovery.ts
replace: |-
  records.find((record) => record?.format > STORE_FORMAT);
with: |-
  records.find((record) => record?.sequence === 0 && record.format > STORE_FORMAT);
witness:
  store: { outages: [{ from: 9s, for: 10s, of: reads, fault: newer }] }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ takes: 1m }] }
  events: [{ at: 10s, do: drain }]
