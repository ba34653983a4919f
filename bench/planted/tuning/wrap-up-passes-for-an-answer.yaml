about: A wrap-up that has text completes its leg, so unfinished work is reported as an answer.
file: work/spend.ts
replace: |-
  leg.exhaust('leg', reply?.text);
with: |-
  if (reply?.text) leg.complete(reply.text);
    else leg.exhaust('leg');
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job, maxModelCalls: 2 }] }] }
    worker: { script: [{ repeat: 5, calls: [{ tool: search }] }] }
  expect: { calls: { job: { status: budget_exhausted } } }
