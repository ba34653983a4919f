about: The count of unreadable replies is never raised, so a model that garbles every reply spends the child's whole budget.
file: ports/runner.ts
replace: |-
  ++inARow > MOST
with: |-
  inARow + 1 > MOST
witness:
  limits: { maxModelCalls: 20 }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
    worker: { script: [{ fault: unreadable, times: 100 }] }
  expect: { calls: { job: { status: failed, child: { modelCalls: 4 } } } }
