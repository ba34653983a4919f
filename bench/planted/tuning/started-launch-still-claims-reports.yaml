about: A launch without ids is not marked once it has reported its start, so while it stays open the next start is held back and that child never runs.
file: launches.ts
replace: |-
  if (this.underWay.has(callId)) this.underWay.set(callId, true);
with: ''
witness:
  host: { ids: false }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, start: { fault: stay } }]
        - calls: [{ delegate: worker, as: next, start: { fault: stay } }]
    worker: { script: [{ takes: 1s }] }
  expect: { calls: { next: { status: completed } } }
