about: A wait is bounded only while its child has not started, so one for a long child takes the round past its cap.
file: tools/sub-threads.ts
replace: |-
  call.boundStart();
      call.boundWait();
with: |-
  call.boundStart();
      if (!child.leg.started) call.boundWait();
witness:
  limits: { maxWait: 5s, roundCap: 2m, handOverReserve: 20s }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }, { calls: [{ wait: job, as: again }] }] }
    worker: { script: [{ takes: 3m }] }
  expect: { rounds: [{ outcome: answered }] }
