about: A claim that succeeds after its open has given up is kept, so every later open is refused as owned.
file: storage/conversation-store.ts
replace: |-
  Promise.resolve(claiming).then(
        () => this.release(),
        () => {},
      );
with: |-
  Promise.resolve(claiming).catch(() => {});
witness:
  store: { outages: [{ of: claims, from: 10s, for: 20s, takes: 60500ms }] }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ takes: 1m }] }
  events: [{ at: 15s, do: crash }, { at: 5m, do: prompt }]
  expect: { rounds: [{ outcome: crashed }, { outcome: answered, delivered: [job] }] }
