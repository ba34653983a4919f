about: Turns of earlier legs count as progress, so a child that once took a turn is offered for a resume however often it fails.
file: work/leg.ts
replace: |-
  countFutile(thread.futileLegs, outcome, ownMessages);
with: |-
  countFutile(thread.futileLegs, outcome, transcript.messages);
witness:
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - calls: [{ resume: job }]
        - calls: [{ resume: job }]
        - calls: [{ resume: job, as: third }]
    worker: { script: [{ calls: [{ tool: search }] }, { fault: quota }] }
  expect: { calls: { third: { status: failed, resumable: false, resumeStatus: no_progress } } }
