about: Reports with no id are kept after they are handed out, so a later launch that is refused is taken to have started.
file: launches.ts
replace: |-
  this.unattributed.splice(0)
with: |-
  this.unattributed
witness:
  limits: { startTimeout: 5s }
  host: { ids: false }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, start: { fault: hang } }]
        - calls: [{ delegate: worker }]
        - calls: [{ delegate: worker, as: refused, start: { fault: refuse } }]
    worker: {}
  expect: { calls: { refused: { status: not_started } } }
