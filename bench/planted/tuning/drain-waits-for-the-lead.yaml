about: A drain does not tell the round, so the shutdown waits for the lead's model call and then for the tools that it asks for.
file: conversation.ts
replace: |-
  round?.drain();
with: ''
witness:
  agents:
    lead: { script: [{ takes: 2m, calls: [{ tool: build, takes: 3m }] }] }
  events: [{ at: 10s, do: drain }]
  expect: { totals: { children: 0 }, rounds: [{ outcome: drained, endedAt: 10s }] }
