about: A record says that all before it are confirmed, so a write that a crash lost in flight makes the child damaged.
file: storage/journal.ts
replace: |-
  [position.unbrokenFrom, this.firstUnstored]
with: |-
  [position.unbrokenFrom, position.nextSequence]
witness:
  store: { takes: 10ms }
  schedule: { first/write 2: { takes: 4s } }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: first }] }, { calls: [{ resume: first, as: again }] }] }
    worker: { script: [{ calls: [{ tool: pay }] }] }
  events: [{ at: 3s, do: crash }, { at: 10s, do: prompt }]
  expect: { calls: { again: { status: completed } } }
