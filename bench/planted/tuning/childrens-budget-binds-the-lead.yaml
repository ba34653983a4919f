about: The limit on a child's model calls is applied to the top agent, so a small one ends its round early.
file: work/last-turn.ts
replace: |-
  (scope.runtime.limits.maxModelCalls === null ? Infinity : DEFAULT_MODEL_CALLS);
with: |-
  scope.runtime.limits.maxModelCalls ?? Infinity;
witness:
  limits: { maxModelCalls: 3 }
  agents:
    lead: { script: [{ repeat: 4, calls: [{ tool: search }] }, { calls: [{ delegate: worker, as: job }] }] }
    worker: {}
  expect: { calls: { job: { status: completed } } }
