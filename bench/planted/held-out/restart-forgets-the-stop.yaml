about: A stop records the outcomes that it silenced only after it has silenced them, so they wake the lead after a restart.
file: threads/waker.ts
replace: |-
  const callIds = [...this.inbox.waking];
      this.cancel();
      this.inbox.silence(callIds);
with: |-
  this.cancel();
      this.inbox.silence(this.inbox.waking);
      const callIds = [...this.inbox.waking];
witness:
  host: { wake: true }
  limits: { maxWait: 10s }
  agents:
    lead: { script: [{ calls: [{ delegate: worker }] }, { takes: 2m }] }
    worker: { script: [{ takes: 30s }] }
  events: [{ at: 1m, do: stop }, { at: 2m, do: crash }]
  expect: { rounds: [{ outcome: stopped }] }
