about: The inbox is read from its newest item, so a child is shown its parent's correction before the message that it corrects.
file: threads/inbox.ts
replace: |-
  for (const [callId, item] of this.items) {
with: |-
  for (const [callId, item] of [...this.items].reverse()) {
witness:
  limits: { maxWait: 5s }
  agents:
    lead:
      script:
        - { calls: [{ delegate: worker, as: job }] }
        - { calls: [{ send: job, as: first }] }
        - { calls: [{ send: job, as: second }] }
    worker: { script: [{ calls: [{ tool: build, takes: 30s }] }] }
  events: [{ at: 2m, do: prompt }]
