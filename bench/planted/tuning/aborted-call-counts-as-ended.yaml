about: A model call counts as ended once it is aborted, so a child is resumed beside a request that is still running.
file: work/model-call.ts
replace: |-
  reject(revoked);
with: |-
  reject(revoked);
        if (thread.hasOperations) thread.endOperation();
witness:
  limits: { maxWait: 5s }
  agents:
    lead:
      script:
        - { calls: [{ delegate: worker, as: job }] }
        - { calls: [{ cancel: job }] }
        - { calls: [{ resume: job, as: again }] }
    worker: { script: [{ takes: 1m, ignoresCancel: true }] }
  expect: { calls: { again: { status: not_started } } }
