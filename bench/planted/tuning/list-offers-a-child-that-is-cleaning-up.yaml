about: The list calls every child that has ended resumable, so the lead is offered one whose tool is still running, and is then refused.
file: tools/sub-threads.ts
replace: |-
  ...child.resumability,
with: |-
  resumable: !child.leg,
witness:
  limits: { timeout: 30s }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - calls: [{ list: true, as: listed }]
        - calls: [{ resume: job, as: more }]
    worker: { script: [{ calls: [{ tool: build, takes: 2m, ignoresCancel: true }] }] }
  expect: { calls: { listed: { text: pending_child_cleanup } } }
