about: A message stays among those on their way after it has arrived, so it is stored as undelivered, and a restart loses it if it was unread.
file: threads/inbox.ts
replace: |-
  this.expected.delete(callId);
      this.items.set(
with: |-
  this.items.set(
witness:
  limits: { maxWait: 5s }
  agents:
    lead:
      script:
        - { calls: [{ delegate: worker, as: job }] }
        - { calls: [{ send: job }] }
        - {}
        - { calls: [{ resume: job }] }
    worker: { script: [{ takes: 20s }] }
  events: [{ at: 1m, do: crash }, { at: 2m, do: prompt }]
