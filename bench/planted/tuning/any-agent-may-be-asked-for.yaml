about: A delegation is checked against all the agents of the core, so an agent can use one that is not among its delegates.
file: tools/admission.ts
replace: |-
  parent.delegates.agents.has(agent)
with: |-
  runtime.agents.has(agent)
witness:
  agents:
    lead: { delegates: [worker], script: [{ calls: [{ delegate: admin, as: job }] }] }
    worker: {}
    admin: {}
  expect: { calls: { job: { status: not_started } } }
