about: A host whose summary failed is asked again at each smaller try, so one turn waits out the timeout several times.
file: work/make-room.ts
replace: |-
  this.asksHost = made !== undefined;
with: ''
witness:
  limits: { requestTimeout: 2m }
  model: { contextWindow: 4000 }
  host: { shorten: { fault: hang } }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ repeat: 3, calls: [{ tool: read_file, size: 1500 }] }, { calls: [{ tool: read_file, size: 19000, count: 3 }] }] }
  expect: { calls: { job: { settledAt: 126s } } }
