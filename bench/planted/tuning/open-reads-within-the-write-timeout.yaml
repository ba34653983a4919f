about: Opening gives the store only the time of one write to be read, so a slow store keeps the conversation shut after a crash.
file: core.ts
replace: |-
  await store.read(startTimeout);
with: |-
  await store.read(storeTimeout);
witness:
  store: { outages: [{ from: 30s, for: 20m, of: reads, takes: 10s }] }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }, {}, {}] }
    worker: {}
  events: [{ at: 1m, do: crash }, { at: 2m, do: prompt }]
  expect: { rounds: [{ outcome: answered }, { outcome: answered, endedAt: 2m 1s }] }
