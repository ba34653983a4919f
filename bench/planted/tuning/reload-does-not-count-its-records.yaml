about: A transcript that is read back is not checked for its length, so a child whose last record has vanished is resumed as if it were whole.
file: storage/reload.ts
replace: |-
  own.position.nextSequence === count &&
with: |-
  own.position.nextSequence <= count &&
witness:
  store: { damage: [{ at: 10s, of: job, fault: missing }] }
  agents:
    lead:
      script:
        - { calls: [{ delegate: worker, as: job }] }
        - { takes: 20s, calls: [{ resume: job }] }
    worker: { script: [{ calls: [{ tool: pay }] }] }
