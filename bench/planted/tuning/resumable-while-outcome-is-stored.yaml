about: A child counts as resumable unless the store has been given up on, so it is offered while its outcome is still being written, and a crash then leaves it damaged.
file: threads/thread.ts
replace: |-
  if (journal.status === 'stored') return { resumable: true };
with: |-
  if (journal.status !== 'not_stored') return { resumable: true };
witness:
  limits: { maxWait: 5s }
  store: { outages: [{ from: 6500ms, for: 1s, takes: 4s }] }
  agents:
    lead:
      script:
        - { calls: [{ delegate: worker, as: job }] }
        - { calls: [{ cancel: job }] }
        - { calls: [{ wait: job }] }
        - { takes: 10s, calls: [{ resume: job, as: more }] }
    worker: { script: [{ takes: 1m }] }
  events: [{ at: 9s, do: crash }, { at: 1m, do: prompt }]
