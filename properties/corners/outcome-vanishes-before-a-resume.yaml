store:
  damage: [{ at: 2500ms, of: a, fault: missing }]
agents:
  lead: { script: [{ calls: [{ delegate: worker, as: a }] }, { calls: [{ resume: a }] }] }
  worker: {}
