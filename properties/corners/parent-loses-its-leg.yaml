# Only the pause of the middle agent can be read. Its child must still be one that a stop can reach.
limits: { maxWait: 1s }
store:
  damage: [{ at: 5s, of: a, record: all }]
agents:
  lead: { script: [{ calls: [{ delegate: middle, as: a }] }] }
  middle: { script: [{ calls: [{ delegate: worker }] }] }
  worker: { script: [{ takes: 20s }] }
events: [{ at: 6s, do: drain }, { at: 8s, do: drain }, { at: 10s, do: stop }, { at: 12s, do: prompt }]
