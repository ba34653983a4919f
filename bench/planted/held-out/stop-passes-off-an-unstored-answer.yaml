about: A round that is stopped while its answer waits for the store gives the answer as though it were stored.
file: work/round.ts
replace: |-
  if (this.state.is === 'storing') return this.deliver(false);
with: |-
  if (this.state.is === 'storing') return this.deliver(true);
witness:
  store: { outages: [{ from: 5s, for: 1m, fault: hang }] }
  agents:
    lead: { script: [{ calls: [{ delegate: worker }] }, { takes: 8s }] }
    worker: {}
  events: [{ at: 12s, do: stop }, { at: 20s, do: crash }]
  expect: { rounds: [{ outcome: answered, unstored: true }] }
