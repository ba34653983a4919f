about: Arguments that are a JSON list pass for an object, so the tool runs with input that it cannot read.
file: ports/intake.ts
replace: |-
  typeof parsed === 'object' && !Array.isArray(parsed)
with: |-
  typeof parsed === 'object'
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ tool: pay, arguments: array }] }] }
