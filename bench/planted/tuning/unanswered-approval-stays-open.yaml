about: A request for approval that times out gets no result, so the model is told that it still waits and should ask again.
file: work/approval.ts
replace: |-
  else turnDown(work, slot, decision.reason ?? '');
with: |-
  else if (outcome !== 'timed_out') turnDown(work, slot, decision.reason ?? '');
witness:
  limits: { approvalTimeout: 1m }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ tool: pay, approval: { answer: never }, as: pay }] }] }
  expect: { calls: { pay: { text: Nobody approved } } }
