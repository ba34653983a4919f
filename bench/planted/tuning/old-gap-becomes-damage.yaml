about: A new host vouches for the records before a gap, so a write that one crash lost unconfirmed makes the child damaged at the next.
file: storage/survey.ts
replace: |-
  position.unbrokenFrom = sequence;
with: ''
witness:
  store: { takes: 10ms }
  schedule: { first/write 2: { takes: 4s } }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: first }]
        - takes: 1s
        - calls: [{ resume: first, as: again }]
    worker: { script: [{ calls: [{ tool: pay }] }] }
  events:
    - { at: 3s, do: crash }
    - { at: 10s, do: prompt }
    - { at: 30s, do: crash }
    - { at: 1m, do: prompt }
  expect: { calls: { again: { status: completed } } }
