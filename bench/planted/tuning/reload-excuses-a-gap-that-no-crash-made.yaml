about: A transcript that is read back may have any gap that a crash could explain, so a child is resumed without a turn that this very host saw stored.
file: storage/reload.ts
replace: |-
  own.position.nextSequence === count &&
      own.position.unbrokenFrom === journal.unbrokenFrom
with: |-
  own.position.nextSequence === count
witness:
  store: { takes: 100ms, damage: [{ at: 30s, of: job, record: turn, fault: missing }] }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - { takes: 1m, calls: [{ resume: job, as: more }] }
    worker: {}
  expect: { calls: { more: { status: not_started, reason: not_resumable } } }
