about: Opening puts no bound on its claim, so one that hangs keeps the conversation shut after the store is back.
file: core.ts
replace: |-
  await store.claim(startTimeout);
with: |-
  await store.claim(null);
witness:
  store: { outages: [{ of: claims, from: 10s, for: 20s, fault: hang }] }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ takes: 1m }] }
  events: [{ at: 15s, do: crash }, { at: 5m, do: prompt }]
  expect: { rounds: [{ outcome: crashed }, { outcome: answered, delivered: [job] }] }
