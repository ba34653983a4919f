about: A list works out its end without its offset, so a later page sends the model back to children that it has already seen.
file: tools/sub-threads.ts
replace: |-
  const to = from + children.length;
with: |-
  const to = children.length;
witness:
  limits: { maxResultChars: 300 }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, count: 7 }]
        - calls: [{ list: true, offset: 2, as: page }]
    worker: {}
  expect: { calls: { page: { text: offset 4 } } }
