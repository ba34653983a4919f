about: Healthy children take from 996s to 1,168s, and one on a model twice as slow takes longer. None is cut.
limits: { roundCap: null }
agents:
  lead:
    script:
      - calls: [{ delegate: fastest, as: a }, { delegate: slowest, as: b }, { delegate: slow-model, as: c }]
  fastest:
    script: [{ takes: 15s, repeat: 60, calls: [{ tool: search, takes: 1s }] }, { takes: 36s }]
  slowest:
    script: [{ takes: 15s, repeat: 72, calls: [{ tool: search, takes: 1s }] }, { takes: 16s }]
  slow-model:
    script: [{ takes: 31s, repeat: 72, calls: [{ tool: search, takes: 1s }] }, { takes: 32s }]
expect:
  calls:
    a: { status: completed, settledAt: 997s }
    b: { status: completed, settledAt: 1169s }
    c: { status: completed, settledAt: 2337s }
control: { without: [call-budget, backstop], breaks: [] }
