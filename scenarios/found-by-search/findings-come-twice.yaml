about: A drain left a turn waiting for a person. When the child timed out on the next host, it handed back what its other tools had found twice.
limits: { timeout: 1m }
agents:
  lead:
    script: [{ calls: [{ delegate: worker, as: job }] }]
  worker:
    script: [{ calls: [{ tool: search, count: 2 }, { tool: pay, approval: { answer: never } }] }]
events: [{ at: 10s, do: drain }, { at: 2m, do: prompt }]
expect:
  rounds: [{ outcome: drained }, { outcome: answered, delivered: [job] }]
