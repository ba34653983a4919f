about: A leg whose record lands during a drain is launched all the same, so its slow start holds up the shutdown.
file: work/launch.ts
replace: |-
  if (child.scope.draining) return leg.drain();
      await start(leg);
with: |-
  await start(leg);
witness:
  store: { takes: 2s }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job, start: { takes: 40s } }] }] }
    worker: {}
  events: [{ at: 2s, do: drain }]
  expect: { calls: { job: { settledAt: 3s } } }
