about: A thread leaves the list of those that are behind when any of its writes lands, so an answer passes for stored while a child's record is not.
file: storage/journal.ts
replace: |-
  if (this.isBehind) return;
      store.removeBacklog(this);
with: |-
  store.removeBacklog(this);
      if (this.isBehind) return;
witness:
  limits: { maxWait: 1s }
  store: { takes: 10ms }
  schedule: { job/write 2: { takes: 1m } }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }, { takes: 2s }] }
    worker: { script: [{ calls: [{ tool: pay }] }] }
