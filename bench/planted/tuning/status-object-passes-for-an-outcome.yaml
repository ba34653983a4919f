about: A tool's value that has only one of the fields text and isError is taken for an outcome, so its data is lost or its success is misjudged.
file: ports/intake.ts
replace: |-
  typeof text !== 'string' || typeof isError !== 'boolean'
with: |-
  typeof text !== 'string' && typeof isError !== 'boolean'
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ tool: probe, returns: status, as: probe }, { tool: fetch, returns: record }] }] }
  expect: { calls: { probe: { status: completed } } }
