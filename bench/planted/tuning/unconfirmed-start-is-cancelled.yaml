about: A call that stops waiting for a start cancels the leg, although the lead is told that the child may yet appear.
file: tools/call.ts
replace: |-
  leg.handOver();
with: |-
  if (status === 'handed_over') leg.handOver();
      else leg.stop('cancelled');
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job, start: { takes: 90s } }] }] }
    worker: {}
  expect: { calls: { job: { child: { state: completed } } } }
