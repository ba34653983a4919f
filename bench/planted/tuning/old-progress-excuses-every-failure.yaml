about: A leg is judged by its child's whole transcript, so a child that once took a turn can be resumed in vain without end.
file: work/leg.ts
replace: |-
  countFutile(thread.futileLegs, outcome, ownMessages);
with: |-
  countFutile(thread.futileLegs, outcome, transcript.messages);
witness:
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: first }]
        - { repeat: 3, calls: [{ resume: first }] }
        - calls: [{ resume: first, as: last }]
    worker: { script: [{ calls: [{ tool: search }] }, { fault: quota }] }
  expect: { calls: { last: { status: not_started } } }
