about: A report with no id is offered only to launches that have not reported, so on such a host a child's death goes unnoticed.
file: launches.ts
replace: |-
  !reported || event.type === 'terminal'
with: |-
  !reported
witness:
  host: { ids: false }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job, start: { fault: die } }] }] }
    worker: { script: [{ takes: 1m }] }
  expect: { calls: { job: { status: failed } } }
