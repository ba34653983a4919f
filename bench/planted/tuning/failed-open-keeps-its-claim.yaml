about: An open that cannot read the store does not give up its claim, so every later try is refused as owned.
file: core.ts
replace: |-
  await within(storeTimeout, store.release());
with: |-
  store.stopWriting();
witness:
  store: { outages: [{ from: 9s, for: 10s, of: reads, fault: error }] }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ takes: 1m }] }
  events: [{ at: 10s, do: drain }, { at: 5m, do: prompt }]
