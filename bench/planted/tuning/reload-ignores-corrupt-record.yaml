about: A transcript that is read back is checked only for its length and its gaps, so a child with a corrupt record is resumed without it.
file: storage/reload.ts
replace: |-
  own?.intact &&
with: |-
  own &&
witness:
  store: { damage: [{ at: 10s, of: job, record: result }] }
  agents:
    lead:
      script:
        - { calls: [{ delegate: worker, as: job }] }
        - { takes: 20s, calls: [{ resume: job, as: more }] }
    worker: { script: [{ calls: [{ tool: search }] }] }
