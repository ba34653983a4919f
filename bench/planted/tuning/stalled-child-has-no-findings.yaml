about: Only a leg that failed gathers what its tools returned, so one that stalls or times out hands none of it back.
file: work/leg.ts
replace: |-
  if (outcome.status === 'completed') return;
with: |-
  if (outcome.status !== 'failed') return;
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ repeat: 2, calls: [{ tool: search }] }, { fault: hang }] }
  expect: { calls: { job: { text: sub_thread_findings } } }
