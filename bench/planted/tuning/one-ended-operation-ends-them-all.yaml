about: A thread is idle as soon as any of its operations ends, so a stopped child is resumed beside a tool that ignored its abort.
file: threads/thread.ts
replace: |-
  this.operations -= 1;
with: |-
  this.operations = 0;
witness:
  limits: { timeout: 30s }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }, { calls: [{ resume: job }] }] }
    worker: { script: [{ calls: [{ tool: build, takes: 2m, ignoresCancel: true }, { tool: search }] }] }
