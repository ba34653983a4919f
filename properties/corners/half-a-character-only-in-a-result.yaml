about: No turn has half a character, and a child's answer has.
model: { contextWindow: 100000 }
agents:
  lead: { script: [{ calls: [{ delegate: worker }] }] }
  worker: { script: [{ says: "Half \ud83d" }] }
