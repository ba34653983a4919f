about: A resume is refused once the round or the tree has all the children that it may have, although it adds none.
file: tools/delegate.ts
replace: |-
  (resumed ? resumeRefusal(resumed, !(caller instanceof Work)) : growthRefusal(call)) ??
with: |-
  (resumed && resumeRefusal(resumed, !(caller instanceof Work))) ??
      growthRefusal(call) ??
witness:
  limits: { maxRoundChildren: 2 }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job, maxModelCalls: 1 }, { delegate: worker }]
        - calls: [{ resume: job, as: again }]
    worker: { script: [{ repeat: 2, calls: [{ tool: search }] }] }
  expect: { calls: { again: { status: completed } } }
