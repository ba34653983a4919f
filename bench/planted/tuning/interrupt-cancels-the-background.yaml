about: An interrupt cancels every child of the top agent, also one that was handed over in an earlier round.
file: work/round.ts
replace: |-
  this.cancelAwaited();
with: |-
  this.thread.cancelChildren();
witness:
  limits: { maxWait: 5s }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }, {}, { takes: 1m }] }
    worker: { script: [{ takes: 2m }] }
  events: [{ at: 20s, do: prompt }, { at: 30s, do: interrupt }]
  expect: { calls: { job: { child: { state: completed } } } }
