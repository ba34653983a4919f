about: A child that was paused in its first leg is recovered as gone, so its helper's answer goes to the lead and it goes on without it.
file: storage/recovery.ts
replace: |-
  legs.length === 0 && !paused;
with: |-
  legs.length === 0;
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ delegate: helper, as: help }] }] }
    helper: { script: [{ repeat: 4, calls: [{ tool: search, takes: 10s }] }] }
  events: [{ at: 20s, do: drain }, { at: 5m, do: prompt }]
  expect: { rounds: [{ outcome: drained }, { outcome: answered, delivered: [job] }] }
