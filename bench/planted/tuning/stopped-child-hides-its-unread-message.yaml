about: Only an answer counts the messages that its child did not read, so the parent of one that timed out believes that its message was seen.
file: threads/thread.ts
replace: |-
  if (unreadMessages > 0) result
with: |-
  if (unreadMessages > 0 && outcome.status === 'completed') result
witness:
  limits: { maxWait: 20s, timeout: 35s }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - calls: [{ send: job }]
        - calls: [{ wait: job, as: outcome }]
    worker: { script: [{ calls: [{ tool: build, takes: 5m }] }] }
  expect: { calls: { outcome: { status: timed_out, text: before reading 1 of your messages } } }
