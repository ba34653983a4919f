about: An outcome that has been read stays among those that wake the lead, so the host starts rounds with nothing to report.
file: threads/inbox.ts
replace: |-
  if (this.wakers.delete(callId)) this.wakerChanges
with: |-
  if (this.wakers.has(callId)) this.wakerChanges
witness:
  host: { wake: true }
  limits: { maxWait: 5s }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ takes: 20s }] }
  expect: { rounds: [{ outcome: answered }, { delivered: [job] }] }
