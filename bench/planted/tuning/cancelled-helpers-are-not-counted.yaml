about: A leg cancels its children before it counts them, so its parent is never told that they were cut off.
file: work/leg.ts
replace: |-
  this.account(outcome);
with: |-
  thread.cancelChildren();
      this.account(outcome);
witness:
  limits: { startTimeout: 5s }
  agents:
    lead: { script: [{ calls: [{ delegate: manager, as: job }] }] }
    manager: { script: [{ calls: [{ delegate: worker, start: { takes: 7s } }] }, { takes: 10s }] }
    worker: { script: [{ takes: 1m }] }
  expect: { calls: { job: { text: cancelledChildren } } }
