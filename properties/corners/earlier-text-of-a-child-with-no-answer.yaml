about: What a child with no answer wrote earlier is read from its start.
limits: { maxResultChars: 1000 }
agents:
  lead:
    script:
      - { calls: [{ delegate: worker, as: job, maxModelCalls: 1 }] }
      - { calls: [{ wait: job, earlier: true }] }
  worker: { script: [{ size: 3000, calls: [{ tool: search }] }] }
