about: A round whose answer is being stored ignores its cap and a stop, and waits on for the store.
file: work/round.ts
replace: |-
  if (this.state.is === 'storing') return this.deliver(false);
      if (!this.windDown(outcome)) return;
with: |-
  if (!this.windDown(outcome)) return;
witness:
  limits: { roundCap: 1m, handOverReserve: 10s, storeTimeout: 2m }
  store: { outages: [{ from: 30s, for: 1m, fault: hang }] }
  agents:
    lead: { script: [{ calls: [{ delegate: worker }] }, { takes: 40s }] }
    worker: {}
  expect: { rounds: [{ endedAt: 1m }] }
