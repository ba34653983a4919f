about: Every item in a child's inbox counts as a message, so its parent is told that one went unread although it sent none.
file: threads/inbox.ts
replace: |-
  return this.size - this.outcomes.length;
with: |-
  return this.size;
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: manager, as: job }] }] }
    manager: { script: [{ calls: [{ delegate: worker, start: { takes: 70s } }] }, { takes: 30s }] }
    worker: {}
