about: A child that is cancelled is taken off its round's count like one that never started, so a lead that starts and cancels can pass maxRoundChildren.
file: work/leg.ts
replace: |-
  else {
        runtime.launches.abandon(conversationId, callId);
        this.countedIn?.takeBackChild();
      }
with: |-
  else runtime.launches.abandon(conversationId, callId);
      if (!started || ending.outcome.status === 'cancelled') this.countedIn?.takeBackChild();
witness:
  limits: { maxRoundChildren: 1, maxWait: 5s }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - calls: [{ cancel: job }]
        - calls: [{ delegate: worker, as: next }]
    worker: { script: [{ takes: 1m }] }
  expect: { calls: { next: { status: not_started, reason: tree_limit } } }
