about: The end of a launch is ignored for a leg that counts as started, so a paused child that the next host's launcher refuses stays running until its timeout.
file: work/launch.ts
replace: |-
  if (leg.is !== 'launching') return;
with: |-
  if (leg.started || leg.outcome) return;
witness:
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job, start: { takes: 10s, fault: silent } }]
        - calls: [{ wait: job, as: outcome }]
    worker: {}
  events: [{ at: 5s, do: drain }, { at: 1m, do: prompt }]
  expect: { calls: { outcome: { status: failed } } }
