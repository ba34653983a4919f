about: The host's resume always calls as the top agent, so a child of a child is refused as unknown.
file: conversation.ts
replace: |-
  new Caller(randomUUID(), parent ?? top,
with: |-
  new Caller(randomUUID(), top,
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ delegate: helper, as: help }] }] }
    helper: {}
  events: [{ at: 1m, do: resume, of: help }]
  expect: { totals: { modelCalls: 4 } }
