about: A resume that fails to start clears the count of futile legs, so a child that never gets anything done is offered without end.
file: threads/futility.ts
replace: |-
  || status === 'start_failed';
with: |-
  ;
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }, { repeat: 3, calls: [{ resume: job, start: { fault: error } }] }, { calls: [{ resume: job, as: again }] }] }
    worker: {}
  expect: { calls: { again: { status: not_started, reason: not_resumable } } }
