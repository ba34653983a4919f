about: What a child wrote earlier is always read from its start, so the lead gets the first page of a long report again and again.
file: threads/page.ts
replace: |-
  const from = offset ?? (readsEarlier || 'answer' in outcome ? 0 : 'tail');
with: |-
  const from = readsEarlier ? 0 : (offset ?? ('answer' in outcome ? 0 : 'tail'));
witness:
  limits: { maxResultChars: 1000 }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - calls: [{ wait: job, earlier: true, offset: 1000, as: second }]
    worker: { script: [{ size: 2500, calls: [{ tool: save }] }] }
  expect: { calls: { second: { text: characters 1000-2000 } } }
