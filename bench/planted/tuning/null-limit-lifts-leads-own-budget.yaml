about: Switching the limit on model calls off also lifts the budget that the top agent itself was given.
file: work/last-turn.ts
replace: |-
  agent.maxModelCalls ?? (scope.runtime.limits.maxModelCalls === null ? Infinity : DEFAULT_MODEL_CALLS);
with: |-
  scope.runtime.limits.maxModelCalls === null ? Infinity : (agent.maxModelCalls ?? DEFAULT_MODEL_CALLS);
witness:
  limits: { maxModelCalls: null }
  agents:
    lead: { maxModelCalls: 3, script: [{ repeat: 10, calls: [{ delegate: worker }] }] }
    worker: {}
