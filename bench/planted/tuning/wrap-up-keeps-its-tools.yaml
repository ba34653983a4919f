about: A wrap-up is only told to call no tools and still has them, so a child that calls one gives no summary and is left with a call that never ran.
file: work/spend.ts
replace: |-
  Say what you have done and what remains.',
    toolChoice: 'none',
with: |-
  Say what you have done and what remains.',
witness:
  agents:
    lead:
      script:
        - { calls: [{ delegate: worker, as: job, maxModelCalls: 2 }] }
        - { calls: [{ resume: job, as: more }] }
    worker: { script: [{ repeat: 4, calls: [{ tool: search }] }] }
