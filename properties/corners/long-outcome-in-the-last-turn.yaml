about: An outcome that is cut reaches the lead in its last turn, when it can no longer read on.
limits: { maxWait: 1s, maxResultChars: 500 }
agents:
  lead:
    maxModelCalls: 2
    script: [{ calls: [{ delegate: worker, as: job }] }, { calls: [{ tool: search, takes: 10s }] }]
  worker: { script: [{ says: First., calls: [{ tool: search }] }, { takes: 3s, size: 2000 }] }
expect:
  rounds: [{ outcome: answered, delivered: [job] }]
