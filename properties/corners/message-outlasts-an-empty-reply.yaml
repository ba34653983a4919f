about: A message that got only an empty reply is shown again after a crash.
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
