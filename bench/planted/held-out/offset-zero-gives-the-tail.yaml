about: An offset of 0 counts as none, so the start of a long partial result cannot be read.
file: threads/page.ts
replace: |-
  const from = offset ?? (readsEarlier || 'answer' in outcome ? 0 : 'tail');
with: |-
  const from = offset || (readsEarlier || 'answer' in outcome ? 0 : 'tail');
witness:
  limits: { maxResultChars: 1000 }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - calls: [{ wait: job, offset: 0, as: start }]
    worker: { script: [{ size: 3000, calls: [{ tool: search }] }, { fault: error }] }
  expect: { calls: { start: { text: characters 0-1000 } } }
