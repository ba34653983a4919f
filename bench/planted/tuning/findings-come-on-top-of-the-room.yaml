about: A result's findings take nothing from its room, so with long partial work it passes maxResultChars.
file: threads/page.ts
replace: |-
  room && room - findings.length
with: |-
  room
witness:
  limits: { maxResultChars: 8000 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ size: 20000, calls: [{ tool: read_file, size: 9000 }] }, { fault: error }] }
  expect: { calls: { job: { status: failed } } }
