about: The queue of tools is emptied even when some still wait, so the calls beyond maxConcurrentTools never run.
file: work/tool-slots.ts
replace: |-
  if (this.next === this.queue.length) this.next = this.queue.length = 0;
with: |-
  this.next = this.queue.length = 0;
witness:
  limits: { maxConcurrentTools: 2 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ tool: search, takes: 5s, count: 3 }] }] }
