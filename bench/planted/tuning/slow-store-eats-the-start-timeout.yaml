about: The wait for a start is counted from the delegation and not from the launch, so with a slow store a healthy start is reported as unconfirmed.
file: tools/delegate.ts
replace: |-
  call.follow(leg);
with: |-
  call.follow(leg);
    call.boundStart();
witness:
  limits: { startTimeout: 10s }
  store: { takes: 4s }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job, start: { takes: 8s } }] }] }
    worker: {}
  expect: { calls: { job: { status: completed } } }
