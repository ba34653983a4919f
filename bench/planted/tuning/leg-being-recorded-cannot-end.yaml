about: A leg ignores its end while its record is being written, so a child that was stopped then is launched all the same.
file: work/leg-states.ts
replace: |-
  ({ is: 'launching', started }), pause, end },
with: |-
  ({ is: 'launching', started }), pause },
witness:
  store: { takes: 2s }
  agents:
    lead: { script: [{ calls: [{ delegate: other }] }, { calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ tool: pay }] }] }
    other: {}
  events: [{ at: 8s, do: stop }]
  expect: { totals: { modelCalls: 1 } }
