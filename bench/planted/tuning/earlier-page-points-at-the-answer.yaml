about: A cut page of a child's earlier text says to read on without `earlier`, which leads into its answer instead.
file: render.ts
replace: |-
  howToReadOn(truncated, earlier !== undefined, toolsOff)
with: |-
  howToReadOn(truncated, false, toolsOff)
witness:
  limits: { maxResultChars: 1000 }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - calls: [{ wait: job, earlier: true, as: page }]
    worker: { script: [{ size: 5000, calls: [{ tool: search }] }] }
  expect: { calls: { page: { text: 'earlier true, offset 1000' } } }
