about: An empty reply is stored as having read its notices, so after a crash the resumed child never gets its parent's message.
file: work/turn.ts
replace: |-
  transcript.addTurn([], [], {
with: |-
  transcript.addTurn([], shown, {
witness:
  limits: { maxWait: 5s }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - calls: [{ send: job }]
        - takes: 1s
        - calls: [{ wait: job, as: read }]
        - calls: [{ resume: job }]
    worker: { script: [{ calls: [{ tool: search, takes: 10s }] }, { fault: empty }] }
  events: [{ at: 30s, do: crash }, { at: 1m, do: prompt }]
  expect: { calls: { read: { text: It ended before reading 1 of your messages } } }
