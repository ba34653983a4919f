about: The lead's tools are aborted when the reserve begins and not halfway through it, so one that had time to finish is cut off.
file: work/tool-run.ts
replace: |-
  work.usableMs(0.5)
with: |-
  work.usableMs()
witness:
  agents:
    lead:
      script:
        - { calls: [{ delegate: worker, as: job }] }
        - { takes: 22m, calls: [{ tool: build, takes: 4m, as: build }] }
    worker: {}
  expect: { calls: { build: { status: completed } } }
