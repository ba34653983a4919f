about: A helper whose answer is still being stored counts among those that its parent's end cancelled, so the lead is told that finished work was cut off.
file: work/leg.ts
replace: |-
  if (runningChildren.length > 0) outcome.cancelledChildren = runningChildren.length;
with: |-
  const left = thread.unreportedChildren.length;
      if (left > 0) outcome.cancelledChildren = left;
witness:
  limits: { timeout: 32s }
  store: { outages: [{ from: 20s, for: 30s, takes: 4s }] }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ delegate: helper, as: help }] }] }
    helper: { script: [{ takes: 29s }] }
  expect: { calls: { job: { status: timed_out }, help: { status: completed } } }
