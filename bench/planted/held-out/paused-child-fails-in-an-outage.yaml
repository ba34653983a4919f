about: A child that a drain paused gives up when the store is down on the next host, and does not wait for it.
file: work/launch.ts
replace: |-
  if (leg.started) await journal.caughtUp();
with: |-
  if (leg.started) await journal.flush();
witness:
  limits: { maxWait: 10s }
  store: { outages: [{ from: 2m, for: 1m, fault: error }] }
  agents:
    lead: { script: [{ calls: [{ delegate: manager, as: job }] }] }
    manager: { script: [{ calls: [{ delegate: helper }] }] }
    helper: { script: [{ takes: 100s }] }
  events: [{ at: 30s, do: drain }]
  expect: { calls: { job: { child: { state: completed } } } }
