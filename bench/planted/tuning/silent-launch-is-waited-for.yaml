about: A launch that ends without saying why does not end its leg, so the call waits for a start that cannot come.
file: work/launch.ts
replace: |-
  else leg.end(refusal('refused', said || 'The launch ended without saying why.'));
with: |-
  else if (said) leg.end(refusal('refused', said));
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job, start: { fault: silent } }] }] }
    worker: {}
  expect: { calls: { job: { status: not_started } }, totals: { children: 0 } }
