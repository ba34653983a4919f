about: A leg that was stopped while its record was being written is launched all the same.
file: work/launch.ts
replace: |-
  if (!leg.launch()) return;
with: |-
  leg.launch();
witness:
  store: { takes: 2s }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: {}
  events: [{ at: 2s, do: stop }]
  expect: { totals: { children: 0 } }
