about: A child that a crash once cut off counts as cut off for good, so after it has finished, the next restart finds it damaged.
file: storage/replay.ts
replace: |-
  replayed.interrupted = !stored;
with: |-
  replayed.interrupted ||= !stored;
witness:
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: first }]
        - calls: [{ resume: first }]
        - takes: 1s
        - calls: [{ resume: first, as: third }]
    worker: { script: [{ takes: 10s }] }
  events:
    - { at: 5s, do: crash }
    - { at: 20s, do: prompt }
    - { at: 1m, do: crash }
    - { at: 2m, do: prompt }
  expect: { calls: { third: { status: completed } } }
