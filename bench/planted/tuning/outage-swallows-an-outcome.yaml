about: A leg is reported only if its outcome was stored in time, so a child that finishes during an outage keeps its parent waiting until the round runs short.
file: work/leg.ts
replace: |-
  storing.then(() => this.report());
with: |-
  storing.then((stored) => stored && this.report());
witness:
  store: { outages: [{ from: 10s, for: 1m, fault: error }] }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
    worker: { script: [{ takes: 20s }] }
  expect: { calls: { job: { status: completed, settledAt: 26s } } }
