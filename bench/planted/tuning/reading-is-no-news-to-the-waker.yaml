about: Reading an outcome does not renew the wakes, so when the inbox takes more than two rounds to show, the rest is never reported.
file: threads/inbox.ts
replace: |-
  if (this.wakers.delete(callId)) this.wakerChanges += 1;
with: |-
  this.wakers.delete(callId);
witness:
  host: { wake: true }
  limits: { maxWait: 5s, maxRoundChildren: null }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, count: 210 }] }, { takes: 1m }] }
    worker: { script: [{ takes: 30s }] }
  expect: { rounds: [{ outcome: answered }, { outcome: answered }, { outcome: answered }, { outcome: answered }] }
