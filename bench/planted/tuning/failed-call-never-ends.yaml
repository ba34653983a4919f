about: A model call that fails stays an operation of its thread, so its child is in cleanup for ever and cannot be resumed.
file: work/model-call.ts
replace: |-
  stopWaiting(false);
        thread.endOperation();
with: |-
  stopWaiting(false);
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }, { calls: [{ resume: job, as: again }] }] }
    worker: { script: [{ fault: error }] }
  expect: { calls: { again: { status: completed } } }
