about: The stand-in for an unreadable reply counts as progress, so a child whose every reply is garbled is offered for a resume without end.
file: threads/futility.ts
replace: |-
  message.role === 'assistant' && message.toolCalls[0]?.name !== UNREADABLE_CALL;
with: |-
  message.role === 'assistant';
witness:
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - { repeat: 2, calls: [{ resume: job }] }
        - calls: [{ resume: job, as: last }]
    worker: { script: [{ fault: unreadable, times: 100 }] }
  expect: { calls: { last: { reason: not_resumable } } }
