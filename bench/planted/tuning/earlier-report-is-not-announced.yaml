about: A result tells of earlier text only once that is asked for, so a report written beside a call is never found.
file: threads/page.ts
replace: |-
  if (earlier) page.earlierChars
with: |-
  if (readsEarlier) page.earlierChars
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ size: 3000, calls: [{ tool: save }] }, { says: Done. }] }
  expect: { calls: { job: { text: earlierChars } } }
