about: A wait that runs out ends the later ones too, so a tool is refused long before its own storeTimeout has passed.
file: storage/journal.ts
replace: |-
  this.miss(this.waits.indexOf(wait) + 1, this.trouble.cause);
with: |-
  this.miss(this.waits.length, this.trouble.cause);
witness:
  store: { outages: [{ from: 500ms, for: 1s, takes: 6s }, { from: 1500ms, for: 5s, takes: 1s }] }
  agents:
    lead:
      script:
        - calls: [{ list: true }]
        - { takes: 4s, calls: [{ tool: pay, as: pay }] }
        - calls: [{ delegate: worker }]
    worker: {}
  expect: { calls: { pay: { status: completed } } }
