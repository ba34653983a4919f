about: Recovery looks in the parent's transcript for the messages that a child has read, so the child is shown them again.
file: storage/recovery.ts
replace: |-
  if (!shown.has(callId)) thread.inbox.addMessage(callId, text);
with: |-
  if (!(parent?.shown ?? shown).has(callId)) thread.inbox.addMessage(callId, text);
witness:
  limits: { maxWait: 10s }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - calls: [{ send: job }]
        - takes: 1s
        - calls: [{ resume: job, as: again }]
    worker: { script: [{ takes: 20s, calls: [{ tool: search }] }] }
  events: [{ at: 1m, do: crash }, { at: 2m, do: prompt }]
  expect: { calls: { again: { status: completed } } }
