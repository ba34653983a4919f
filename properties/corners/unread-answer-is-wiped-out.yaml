limits: { maxWait: 1s }
store: { damage: [{ at: 20s, of: a, record: all }] }
agents:
  lead: { script: [{ calls: [{ delegate: worker, as: a }] }] }
  worker: { script: [{ takes: 8s }] }
events: [{ at: 30s, do: drain }, { at: 40s, do: prompt }]
