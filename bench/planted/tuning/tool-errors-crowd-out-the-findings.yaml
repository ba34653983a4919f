about: Errors count as what a child's tools found, so a run of failed calls pushes its real findings out of the result.
file: threads/partial.ts
replace: |-
  message.role !== 'tool' || message.isError ||
with: |-
  message.role !== 'tool' ||
witness:
  limits: { maxResultChars: 800 }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
    worker: { script: [{ calls: [{ tool: search }] }, { repeat: 8, calls: [{ tool: fetch, fault: error }] }, { fault: error }] }
  expect: { calls: { job: { text: 'search: ' } } }
