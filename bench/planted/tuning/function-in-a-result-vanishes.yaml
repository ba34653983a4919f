about: A function inside a tool's value is left to JSON, which drops its field without a word.
file: ports/tool-value.ts
replace: |-
  typeof value === 'function' || typeof value === 'symbol'
with: |-
  typeof value === 'symbol'
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ tool: probe, returns: function, as: probe }] }] }
  expect: { calls: { probe: { text: Function } } }
