about: A drain whose time is up only asks the round to pause again, so the lead's queued tools hold up the shutdown.
file: conversation.ts
replace: |-
  round?.fail('drained', 'The host shut down before the round had ended.');
with: |-
  round?.drain();
witness:
  limits: { toolTimeout: 1m, maxConcurrentTools: 1 }
  agents:
    lead: { script: [{ calls: [{ tool: build, takes: 50s, count: 5 }] }] }
  events: [{ at: 10s, do: drain }]
  expect: { totals: { children: 0 } }
