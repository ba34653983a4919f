about: The gate stops a call only if it was denied, so one that nobody approved in time is run.
file: tools/gate.ts
replace: |-
  return approved && work.hasAccess ?
with: |-
  return !reason.includes('denied') && work.hasAccess ?
witness:
  limits: { approvalTimeout: 2m }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ tool: pay, takes: 10s, approval: { answer: never } }] }] }
  expect: { calls: { job: { settledAt: 2m 3s } } }
