about: A message that reached the inbox is still recorded as undelivered when the leg ends, so a restart loses it if it was unread.
file: threads/inbox.ts
replace: |-
  this.expected.delete(callId);
      this.items.set(callId, `${FROM_PARENT}\n${text}`);
with: |-
  this.items.set(callId, `${FROM_PARENT}\n${text}`);
witness:
  limits: { maxWait: 10s }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - calls: [{ send: job }]
        - takes: 1s
        - calls: [{ wait: job, as: read }]
        - calls: [{ resume: job }]
    worker: { script: [{ takes: 30s }] }
  events: [{ at: 1m, do: crash }, { at: 2m, do: prompt }]
  expect: { calls: { read: { text: before reading 1 of your messages } } }
