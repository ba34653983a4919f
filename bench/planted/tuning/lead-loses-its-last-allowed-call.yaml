about: The count of the top agent's turns is off by one, so its tools are off for the last call of its budget.
file: work/last-turn.ts
replace: |-
  this.turns > budget
with: |-
  this.turns >= budget
witness:
  agents:
    lead:
      maxModelCalls: 2
      script:
        - { repeat: 1, calls: [{ tool: search }] }
        - { calls: [{ delegate: worker, as: job }] }
    worker: {}
  expect: { calls: { job: { status: completed } } }
