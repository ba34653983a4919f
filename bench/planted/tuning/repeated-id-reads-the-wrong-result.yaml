about: Results whose calls have the same id share a name, so reading on in one gives a page of another.
file: context/outline.ts
replace: |-
  id && count === 1 ? id : `${id}#${count}`
with: |-
  id || `#${count}`
witness:
  limits: { maxResultChars: 1000 }
  agents:
    lead:
      script:
        - calls: [{ tool: read_file, as: long, size: 9000, toolCallId: call_0 }]
        - calls: [{ tool: search, size: 3000, toolCallId: call_0 }]
        - calls: [{ read: long, offset: 1000, as: page }]
  expect: { totals: { children: 0 }, calls: { page: { text: of 9000 } } }
