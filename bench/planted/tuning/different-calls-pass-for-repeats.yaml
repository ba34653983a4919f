about: Calls are compared by their tool's name alone, so a lead that sends a series of different messages is made to answer as if it were stuck.
file: work/last-turn.ts
replace: |-
  `${name} ${toJson(input)}`
with: |-
  name
witness:
  limits: { maxWait: 5s }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - { repeat: 12, calls: [{ send: job }] }
        - calls: [{ list: true, as: after }]
    worker: { script: [{ takes: 1m }] }
  expect: { calls: { after: { status: completed } } }
