about: A reply counts as an answer only if it has no list of calls at all, so a runner that answers and stays is never stalled.
file: work/idle.ts
replace: |-
  ({ toolCalls }) => !toolCalls?.length
with: |-
  ({ toolCalls }) => !toolCalls
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job, start: { fault: linger } }] }] }
    worker: {}
  expect: { calls: { job: { status: stalled } } }
