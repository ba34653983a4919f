about: A wait for a child whose launch still has not reported is not bounded by startTimeout.
file: tools/sub-threads.ts
replace: |-
  call.boundStart();
      call.boundWait();
with: |-
  call.boundWait();
witness:
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job, start: { fault: hang } }]
        - calls: [{ wait: job, as: again }]
    worker: {}
  expect: { calls: { again: { status: start_unconfirmed, settledAt: 2m 2s } } }
