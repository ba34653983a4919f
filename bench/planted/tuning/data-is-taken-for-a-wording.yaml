about: Any value with a text and an error flag is taken for a tool's own wording, so its other fields never reach the model.
file: ports/intake.ts
replace: |-
  Object.keys(output as object).some(
with: |-
  Object.keys(output as object).every(
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ tool: query, returns: report }] }] }
