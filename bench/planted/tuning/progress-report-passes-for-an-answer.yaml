about: Any report of a remote runner counts as its answer, so one that has reported its reasoning is stalled after requestTimeout, with most of its timeout left.
file: work/idle.ts
replace: |-
  hear(readPartial(() => partial).kind === 'text');
with: |-
  hear(readPartial(() => partial).kind !== 'none');
witness:
  limits: { requestTimeout: 1m, timeout: 5m }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { runner: remote, script: [{ thinks: The tables come first., fault: stall }] }
  expect: { calls: { job: { status: timed_out } } }
