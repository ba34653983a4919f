about: Only the damage that the store reports counts against a thread, so a child with a record that cannot be replayed is resumed without it.
file: storage/survey.ts
replace: |-
  let intact = problems.length === 0;
with: |-
  let intact = damaged.length === 0;
witness:
  store: { damage: [{ at: 10s, of: job, record: result, fault: malformed }] }
  agents:
    lead:
      script:
        - { calls: [{ delegate: worker, as: job }] }
        - { takes: 20s, calls: [{ resume: job }] }
    worker: { script: [{ calls: [{ tool: pay }] }] }
