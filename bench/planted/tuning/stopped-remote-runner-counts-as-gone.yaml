about: A runner that calls its model by itself is released as soon as its leg is stopped, so the child is resumed while that runner still works.
file: work/leg-run.ts
replace: |-
  const callModel = (model: Model): Promise<Reply> => {
with: |-
  leg.onRevoke(release);
    const callModel = (model: Model): Promise<Reply> => {
witness:
  limits: { timeout: 1m }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - calls: [{ resume: job, as: more }]
    worker: { runner: remote, script: [{ takes: 3m, ignoresCancel: true }] }
  expect: { calls: { more: { status: not_started, reason: still_running } } }
