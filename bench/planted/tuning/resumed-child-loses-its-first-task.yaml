about: The first task is repeated only for the top agent, so a resumed child with a full context no longer knows what it is to go on with.
file: context/left-out.ts
replace: |-
  if (thread.parent && first &&
with: |-
  if (!thread.parent && first &&
witness:
  model: { contextWindow: 10000 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }, { calls: [{ resume: job, as: again }] }] }
    worker: { script: [{}, { repeat: 8, calls: [{ tool: read_file, size: 10000 }] }] }
  expect: { calls: { again: { status: completed } } }
