about: A child in its wrap-up neither pauses nor ends at a drain, so the shutdown waits for its model call.
file: work/leg.ts
replace: |-
  if (this.is === 'wrapping_up') return this.exhaust('leg');
with: ''
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job, maxModelCalls: 1 }] }] }
    worker: { script: [{ calls: [{ tool: search }] }, { takes: 4m, calls: [{ tool: search }] }] }
  events: [{ at: 10s, do: drain }]
  expect: { rounds: [{ outcome: drained, endedAt: 10s }] }
