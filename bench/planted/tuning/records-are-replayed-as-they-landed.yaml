about: Records are not sorted before the replay, so after a write that landed late a restart shows an outcome that was already read.
file: storage/survey.ts
replace: |-
  found.toSorted((a, b) => a.sequence - b.sequence)
with: |-
  found
witness:
  store: { outages: [{ for: 500ms, takes: 3s }] }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }, {}] }
    worker: {}
  events: [{ at: 1m, do: crash }, { at: 2m, do: prompt }]
  expect: { rounds: [{ outcome: answered }, { outcome: answered, delivered: [] }] }
