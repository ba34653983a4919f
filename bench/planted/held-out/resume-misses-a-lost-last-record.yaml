about: A child whose last records have vanished is resumed from what is left, with no word of the damage.
file: storage/reload.ts
replace: |-
  own.position.nextSequence === count &&
with: |-
  own.position.nextSequence <= count &&
witness:
  store: { damage: [{ at: 30s, of: job, record: last, fault: missing }] }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - { takes: 1m, calls: [{ resume: job, as: again }] }
    worker: { script: [{ calls: [{ tool: search }] }] }
  expect: { calls: { again: { status: not_started, reason: not_resumable } } }
