about: Recovery restores a child that never started, so after a crash it uses up a place in its tree.
file: storage/recovery.ts
replace: |-
  if (parent && !isGone) {
with: |-
  if (parent) {
witness:
  limits: { maxTreeChildren: 2 }
  agents:
    lead: { script: [{ calls: [{ delegate: manager, as: first }] }, { calls: [{ resume: first }] }] }
    manager:
      script:
        - calls: [{ delegate: worker, start: { fault: error } }]
        - { takes: 20s, calls: [{ delegate: worker, as: retry }] }
    worker: {}
  events: [{ at: 10s, do: crash }, { at: 20s, do: prompt }]
  expect: { calls: { retry: { status: completed } } }
