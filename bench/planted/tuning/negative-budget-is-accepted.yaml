about: A count may be negative, so a call with such a budget starts a child that can do no work, and is not refused.
file: tools/input.ts
replace: |-
  Number.isInteger(value) && value >= 0
with: |-
  Number.isInteger(value)
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, maxModelCalls: -1 }] }] }
    worker: { script: [{ calls: [{ tool: search }] }] }
  expect: { totals: { children: 0 } }
