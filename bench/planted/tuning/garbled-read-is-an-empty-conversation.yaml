about: An answer of the wrong shape is read as an empty conversation, so the next host starts afresh on top of the old records.
file: storage/conversation-store.ts
replace: |-
  throw new TypeError('store.read must give { records, damaged }, which are both lists.');
with: |-
  return { records: [], damaged: [] };
witness:
  store: { outages: [{ from: 9s, for: 10s, of: reads, fault: garbled }] }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ takes: 1m }] }
  events: [{ at: 10s, do: drain }, { at: 5m, do: prompt }]
