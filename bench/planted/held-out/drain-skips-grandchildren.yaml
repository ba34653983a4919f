about: A drain tells only the top agent's own children to pause, so it waits for a grandchild's model call or request for approval.
file: conversation.ts
replace: |-
  for (const child of top.descendants()) child.leg?.drain();
with: |-
  for (const child of top.children.values()) child.leg?.drain();
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: manager }] }] }
    manager: { script: [{ calls: [{ delegate: helper }] }] }
    helper: { script: [{ takes: 4m }] }
  events: [{ at: 30s, do: drain }]
  expect: { rounds: [{ outcome: drained, endedAt: 30s }] }
