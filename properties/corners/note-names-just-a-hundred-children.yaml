about: The note has room for each running child, so it tells of no others.
limits: { maxWait: 1s, maxRoundChildren: 100 }
model: { contextWindow: 3000 }
agents:
  lead: { script: [{ calls: [{ delegate: w, count: 100 }] }] }
  w: { script: [{ takes: 4s }] }
