about: The smaller of an agent's budget and the core's applies, so an agent that was given more is cut short.
file: work/budget.ts
replace: |-
  const usual = agents ?? maxModelCalls ?? parents;
with: |-
  const usual = agents && maxModelCalls ? Math.min(agents, maxModelCalls) : (agents ?? maxModelCalls ?? parents);
witness:
  limits: { maxModelCalls: 3 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { maxModelCalls: 10, script: [{ repeat: 5, calls: [{ tool: search }] }] }
  expect: { calls: { job: { status: completed } } }
