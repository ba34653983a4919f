about: A tool joins its queue at the front, so those that wait for a slot run in the reverse of their order.
file: work/tool-slots.ts
replace: |-
  this.queue.push(start);
with: |-
  this.queue.splice(this.next, 0, start);
witness:
  limits: { maxConcurrentTools: 1 }
  agents:
    lead:
      script:
        - { calls: [{ tool: fetch, takes: 5s }, { tool: build, takes: 5s, as: build }, { tool: ship, takes: 5s }] }
        - { calls: [{ delegate: worker, as: job }] }
    worker: {}
  expect: { calls: { build: { settledAt: 11s } } }
