about: A number that JSON cannot hold is left to it, so a tool's NaN reaches the model as null.
file: ports/tool-value.ts
replace: |-
  if (typeof value === 'number' && !Number.isFinite(value)) return String(value);
with: ''
witness:
  agents:
    lead:
      script:
        - calls: [{ tool: measure, returns: nan, as: value }]
  expect:
    totals: { children: 0 }
    calls: { value: { text: NaN } }
