about: An interrupt cancels only the children that have started, so one whose launch is slow goes to work afterwards.
file: tools/call.ts
replace: |-
  if ('leg' in this.state && this.state.leg.id === this.id)
with: |-
  if (this.state.is === 'awaiting_outcome' && this.state.leg.id === this.id)
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job, start: { takes: 10s } }] }] }
    worker: { script: [{ calls: [{ tool: pay }] }] }
  events: [{ at: 5s, do: interrupt }]
  expect: { calls: { job: { status: cancelled } } }
