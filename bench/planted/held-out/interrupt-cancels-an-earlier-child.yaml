about: An interrupt cancels a child of an earlier round, if this round is waiting for it.
file: tools/call.ts
replace: |-
  if ('leg' in this.state && this.state.leg.id === this.id) this.state.leg.stop('cancelled');
with: |-
  if ('leg' in this.state) this.state.leg.stop('cancelled');
witness:
  limits: { maxWait: 30s }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - takes: 1s
        - calls: [{ wait: job }]
    worker: { script: [{ takes: 3m }] }
  events: [{ at: 1m, do: prompt }, { at: 1m 10s, do: interrupt }]
  expect: { calls: { job: { child: { state: completed } } } }
