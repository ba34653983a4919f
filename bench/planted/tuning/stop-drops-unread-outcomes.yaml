about: Silencing an outcome takes it out of the inbox, so a stop loses an answer that the lead has not read.
file: threads/inbox.ts
replace: |-
  for (const callId of callIds) this.wakers.delete(callId);
with: |-
  for (const callId of callIds) this.remove(callId);
witness:
  limits: { maxWait: 2s }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ takes: 10s }] }
  events: [{ at: 20s, do: stop }, { at: 30s, do: prompt }]
  expect: { rounds: [{ delivered: [] }, { delivered: [job] }] }
