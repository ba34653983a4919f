about: An offset of 0 counts as none, so the start of long partial work can never be read.
file: threads/page.ts
replace: |-
  const from = offset ?? (
with: |-
  const from = offset || (
witness:
  limits: { maxResultChars: 1000 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }, { calls: [{ wait: job, offset: 0, as: start }] }] }
    worker: { script: [{ size: 3000, calls: [{ tool: save }] }, { fault: error }] }
  expect: { calls: { start: { text: characters 0-1000 } } }
