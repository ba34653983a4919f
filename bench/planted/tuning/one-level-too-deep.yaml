about: The check of the depth is off by one, so an agent at maxDepth may still delegate.
file: tools/admission.ts
replace: |-
  parent.depth >= maxDepth
with: |-
  parent.depth > maxDepth
witness:
  limits: { maxDepth: 1 }
  agents:
    lead: { script: [{ calls: [{ delegate: manager }] }] }
    manager: { script: [{ calls: [{ delegate: worker, as: deep }] }] }
    worker: {}
  expect: { calls: { deep: { status: not_started, reason: depth_limit } } }
