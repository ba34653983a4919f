about: Only a new child's call has a bound on its wait, so a long resume takes the round past its cap.
file: tools/delegate.ts
replace: |-
  call.boundWait();
with: |-
  if (!resumed) call.boundWait();
witness:
  limits: { roundCap: 5m, handOverReserve: 1m }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }, { calls: [{ resume: job }] }] }
    worker: { script: [{}, { calls: [{ tool: build, takes: 8m }] }] }
