about: The check of a stored outcome wants partial work of a failed start, so after a restart a child whose resume failed to start counts as damaged.
file: storage/sound.ts
replace: |-
  status === 'not_started' || status === 'start_failed'
with: |-
  status === 'not_started'
witness:
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - calls: [{ resume: job, start: { fault: error } }]
        - takes: 1s
        - calls: [{ resume: job, as: again }]
    worker: { script: [{ takes: 1s }] }
  events: [{ at: 1m, do: crash }, { at: 2m, do: prompt }]
  expect: { calls: { again: { status: completed } } }
