about: A round does not look at how its wait for the store ended, so an answer in an outage is given as stored.
file: work/round.ts
replace: |-
  storing.then((stored) => this.deliver(stored));
with: |-
  storing.then(() => this.deliver(true));
witness:
  store: { outages: [{ from: 2500ms, for: 1m, fault: hang }] }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: {}
