about: Only a child that answered says how many helpers its end cancelled, so the parent of one that timed out or failed is not told that they were cut off.
file: work/leg.ts
replace: |-
  if (runningChildren.length > 0) outcome.cancelledChildren
with: |-
  if (outcome.status === 'completed' && runningChildren.length > 0) outcome.cancelledChildren
witness:
  limits: { timeout: 2m }
  agents:
    lead: { script: [{ calls: [{ delegate: middle, as: job }] }] }
    middle: { script: [{ takes: 10s, calls: [{ delegate: helper }] }] }
    helper: { script: [{ takes: 3m }] }
