about: A resumed child whose context is full is reminded of its latest task in place of its first, which is then lost.
file: context/left-out.ts
replace: |-
  const [first] = thread.transcript.messages;
with: |-
  const first = thread.transcript.messages.findLast(({ role }) => role === 'user');
witness:
  model: { contextWindow: 5000 }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job, maxModelCalls: 2 }]
        - calls: [{ resume: job, as: again }]
    worker: { script: [{ repeat: 8, calls: [{ tool: fetch, size: 4000 }] }] }
  expect: { calls: { again: { status: completed } } }
