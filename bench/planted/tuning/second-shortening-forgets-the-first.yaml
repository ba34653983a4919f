about: A shortening counts only what it takes away itself, so the second in a transcript brings back what the first left out.
file: work/make-room.ts
replace: |-
  saved: outline.sizeBeside(task) - room
with: |-
  saved: keptSize - room
witness:
  model: { contextWindow: 10000 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ repeat: 14, calls: [{ tool: read_file, size: 10000 }] }] }
  expect: { calls: { job: { status: completed } } }
