about: A hold clears its timer and keeps the handle, so the clock is never started again and a child under provider slots has no timeout.
file: time.ts
replace: |-
  clearTimeout(this.timer);
      this.timer = undefined;
with: |-
  clearTimeout(this.timer);
witness:
  limits: { maxConcurrentModelCalls: 1, timeout: 1m }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ repeat: 10, calls: [{ tool: build, takes: 20s }] }] }
