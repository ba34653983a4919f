about: A round leaves the waker idle, so an outcome that the round goes on to read has the host start another with nothing to report.
file: work/round.ts
replace: |-
  this.thread.waker?.setIdle(false);
with: |-
  this.thread.waker?.cancel();
witness:
  host: { wake: true }
  limits: { maxWait: 5s }
  agents:
    lead: { script: [{ calls: [{ delegate: worker }] }, { calls: [{ tool: build, takes: 30s }] }] }
    worker: { script: [{ takes: 10s }] }
