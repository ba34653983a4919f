about: A resume counts its own new record among those to read back, so with a slow store a sound child is found damaged.
file: work/launch.ts
replace: |-
  reload(child, earlierRecords);
with: |-
  reload(child, journal.nextSequence);
witness:
  store: { takes: 100ms }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: first }] }, { calls: [{ resume: first, as: again }] }] }
    worker: {}
  expect: { calls: { again: { status: completed } } }
