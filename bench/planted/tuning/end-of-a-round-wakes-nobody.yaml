about: The waker does not look at the inbox when a round ends, so an outcome that came during the lead's last call is never reported.
file: threads/waker.ts
replace: |-
  if (isIdle) this.check();
      else this.cancel();
with: |-
  if (!isIdle) this.cancel();
witness:
  host: { wake: true }
  limits: { maxWait: 5s }
  agents:
    lead: { script: [{ calls: [{ delegate: worker }] }, { takes: 20s }] }
    worker: { script: [{ takes: 10s }] }
