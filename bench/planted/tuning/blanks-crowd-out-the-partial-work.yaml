about: Partial work keeps the blanks of a stream that ran on, so its tail holds none of the child's words.
file: threads/partial.ts
replace: |-
  text: withoutBlankEnd(text) }
with: |-
  text }
witness:
  limits: { maxResultChars: 200, firstUpdateTimeout: 3h, roundCap: null }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ says: The tide is at noon., fault: blanks }] }
  expect: { calls: { job: { status: stalled, text: The tide is at noon. } } }
