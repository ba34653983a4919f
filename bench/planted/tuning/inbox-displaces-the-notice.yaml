about: A request that shows the inbox leaves out the core's own notice, so a child with a message waiting is never told to wrap up.
file: context/view.ts
replace: |-
  if (occasion.notice) this.notices
with: |-
  else if (occasion.notice) this.notices
witness:
  limits: { maxWait: 5s }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job, maxModelCalls: 1 }]
        - calls: [{ send: job }]
        - { takes: 1m, calls: [{ wait: job }] }
    worker: { script: [{ repeat: 3, calls: [{ tool: search, takes: 20s }] }] }
