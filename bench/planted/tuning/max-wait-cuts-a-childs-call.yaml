about: maxWait also bounds a child's own calls, so the child answers without its helper and cancels it.
file: tools/call.ts
replace: |-
  round ? thread.scope.runtime.limits.maxWait : null
with: |-
  thread.scope.runtime.limits.maxWait
witness:
  limits: { maxWait: 10s }
  agents:
    lead: { script: [{ calls: [{ delegate: manager }] }] }
    manager: { script: [{ calls: [{ delegate: helper, as: help }] }] }
    helper: { script: [{ takes: 30s }] }
  events: [{ at: 2m, do: prompt }]
  expect: { calls: { help: { status: completed } } }
