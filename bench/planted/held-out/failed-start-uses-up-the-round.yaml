about: A child that never started still counts against the children that its round may start.
file: work/leg.ts
replace: |-
  else {
        runtime.launches.abandon(conversationId, callId);
        this.countedIn?.takeBackChild();
      }
with: |-
  else runtime.launches.abandon(conversationId, callId);
witness:
  limits: { maxRoundChildren: 2 }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, start: { fault: error } }]
        - calls: [{ delegate: worker }]
        - calls: [{ delegate: worker, as: second }]
    worker: {}
  expect: { calls: { second: { status: completed } } }
