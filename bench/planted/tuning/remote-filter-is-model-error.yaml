about: A content filter's refusal that a runner throws by itself is reported as an error of the model, so the parent is advised to resume a request that will be refused again.
file: work/leg-run.ts
replace: |-
  isFiltered(error) ? 'content_filter' : 'model_error', describeError(error));
with: |-
  'model_error', describeError(error));
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { runner: remote, script: [{ fault: blocked }] }
  expect: { calls: { job: { status: failed, reason: content_filter } } }
