about: The host is refused like a model once a child keeps failing, so it cannot resume the child after mending the cause.
file: tools/admission.ts
replace: |-
  resumeStatus === 'no_progress' && !byHost
with: |-
  resumeStatus === 'no_progress'
witness:
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - { repeat: 2, calls: [{ resume: job }] }
    worker: { script: [{ fault: error, times: 3 }] }
  events: [{ at: 5m, do: resume, of: job }]
  expect: { totals: { modelCalls: 4 } }
