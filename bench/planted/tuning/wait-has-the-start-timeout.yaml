about: A wait for a child that has already started is bounded like a start, so it hands over after a minute.
file: tools/call-states.ts
replace: |-
  is: leg.started ? 'awaiting_outcome' : 'awaiting_start',
with: |-
  is: 'awaiting_start',
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }, {}, { calls: [{ wait: job, as: later }] }] }
    worker: { script: [{ repeat: 7, calls: [{ tool: build, takes: 5m }] }] }
  events: [{ at: 30m, do: prompt }]
  expect: { calls: { later: { status: completed } } }
