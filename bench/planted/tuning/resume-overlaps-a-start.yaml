about: A host without ids checks only new children for an overlap, so a resume is launched beside another start and their reports cannot be told apart.
file: tools/delegate.ts
replace: |-
  overlapRefusal(parent);
with: |-
  (resumed ? undefined : overlapRefusal(parent));
witness:
  host: { ids: false }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: first }]
        - calls: [{ delegate: worker, start: { takes: 10s } }, { resume: first, as: again, start: { takes: 2s } }]
    worker: {}
  expect: { calls: { again: { status: not_started, reason: overlap } } }
