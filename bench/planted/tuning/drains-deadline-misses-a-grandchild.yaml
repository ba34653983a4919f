about: A drain whose time is up cuts off only the top agent's children, so a grandchild with tools in a queue holds up the shutdown.
file: conversation.ts
replace: |-
  for (const child of top.descendants()) child.leg?.cutOff();
with: |-
  for (const child of top.children.values()) child.leg?.cutOff();
witness:
  limits: { toolTimeout: 20s, maxConcurrentTools: 1 }
  agents:
    lead: { script: [{ calls: [{ delegate: manager }] }] }
    manager: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ tool: build, takes: 15s, count: 5 }] }] }
  events: [{ at: 5s, do: drain }]
  expect: { calls: { job: { child: { toolCalls: 2 } } } }
