about: A delegation is refused only at the round's cap, so one that is made in the reserve starts a child that nobody can wait for.
file: tools/admission.ts
replace: |-
  const usableMs = caller.usableMs();
with: |-
  const usableMs = caller.usableMs(0);
witness:
  limits: { roundCap: 10m, handOverReserve: 3m }
  agents:
    lead: { script: [{ takes: 8m, calls: [{ delegate: worker, as: job }] }] }
    worker: {}
  expect: { calls: { job: { status: not_started, reason: no_time_left } } }
