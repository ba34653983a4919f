about: A result counts as cut only if text follows it, so the tail of long partial work passes for the whole.
file: threads/page.ts
replace: |-
  if (truncated) page.truncated
with: |-
  if (truncated && truncated.to < truncated.total) page.truncated
witness:
  limits: { maxResultChars: 1000 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ size: 5000, calls: [{ tool: search }] }, { fault: error }] }
  expect: { calls: { job: { text: truncated } } }
