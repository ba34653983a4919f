about: A message is filed under its child's leg, so a second one replaces the first before the child has read it.
file: tools/sub-threads.ts
replace: |-
  child.inbox.addMessage(call.id, text);
with: |-
  child.inbox.addMessage(leg.id, text);
witness:
  limits: { maxWait: 2s }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - { repeat: 2, calls: [{ send: job }] }
    worker: { script: [{ calls: [{ tool: search, takes: 20s }] }] }
