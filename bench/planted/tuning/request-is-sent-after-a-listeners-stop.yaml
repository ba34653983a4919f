about: A model call does not look again after telling its listeners, so a stop from one of them is followed by the request all the same.
file: work/model-call.ts
replace: |-
  if (!work.hasAccess) return;
      thread.beginOperation();
with: |-
  thread.beginOperation();
witness:
  host: { stops: [{ on: 'model:started', nth: 2 }] }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ takes: 1m, ignoresCancel: true }] }
  expect: { totals: { modelCalls: 0 } }
