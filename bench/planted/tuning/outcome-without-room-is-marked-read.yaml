about: A request counts the whole inbox as shown, so the outcomes that found no room in a full context are lost.
file: context/view.ts
replace: |-
  this.shown.push(...items.keys());
with: |-
  this.shown.push(...thread.inbox.read(Infinity, toolsOff).keys());
witness:
  limits: { maxWait: 2s }
  model: { contextWindow: 3000 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, count: 20, as: job }] }] }
    worker: { script: [{ takes: 10s, size: 4000 }] }
  events: [{ at: 1m, do: prompt }, { at: 2m, do: prompt }]
  expect: { rounds: [{ delivered: [] }, { delivered: [job, job#2, job#3, job#4, job#5, job#6, job#7] }, { delivered: [job#8, job#9, job#10, job#11, job#12] }] }
