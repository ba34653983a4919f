about: A resume that the launcher refuses resets the count of futile legs, so a child that cannot work is offered again.
file: threads/futility.ts
replace: |-
  if (status === 'not_started') return before;
with: ''
witness:
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: first }]
        - calls: [{ resume: first }]
        - calls: [{ resume: first, start: { fault: refuse } }]
        - calls: [{ resume: first, as: third }]
    worker: { script: [{ fault: quota }] }
  expect: { calls: { third: { resumable: false, resumeStatus: no_progress } } }
