about: A thread's next place is counted from the records that are there, so after a crash has left a gap, the new host writes over its last one.
file: storage/survey.ts
replace: |-
  position.nextSequence = sequence + 1;
with: |-
  position.nextSequence += 1;
witness:
  store: { takes: 10ms }
  schedule: { first/write 2: { takes: 4s } }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: first }] }, { calls: [{ resume: first, as: again }] }] }
    worker: { script: [{ calls: [{ tool: pay }] }] }
  events: [{ at: 3s, do: crash }, { at: 10s, do: prompt }]
  expect: { calls: { again: { status: completed } } }
