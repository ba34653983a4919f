# Each further record of a type has another field wrong, and there are enough of each type to go round.
limits: { maxWait: 1s, maxModelCalls: 100 }
model: { contextWindow: 3000 }
store:
  damage: [{ at: 10m, record: all, fault: malformed }, { at: 10m, of: a, record: all, fault: malformed }]
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: a }]
      - { repeat: 18, takes: 2s, calls: [{ resume: a }, { send: a }, { tool: read, size: 3000 }] }
      - { repeat: 8, calls: [{ tool: pay, approval: { answer: approve } }] }
  worker: { script: [{ repeat: 40, takes: 500ms }] }
events: [{ at: 11m, do: crash }]
