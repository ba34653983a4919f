about: Pieces of a call's arguments are not heard as content, so a model that streams a long call is stalled as if it only thought.
file: work/model-call.ts
replace: |-
  `${text}${reasoning}${delta?.arguments ?? ''}`
with: |-
  `${text}${reasoning}`
witness:
  limits: { firstUpdateTimeout: 1m, thinkTimeout: 2m }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
    worker: { script: [{ takes: 4m, trickles: true, calls: [{ tool: write_file }] }] }
  expect: { calls: { job: { status: completed } } }
