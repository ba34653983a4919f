about: A turn with half a character has a native part too, and a child's answer with one is read by its parent.
model: { contextWindow: 100000 }
agents:
  lead:
    script:
      - { repeat: 5, says: "Nearly \ud83d", calls: [{ tool: read }] }
      - calls: [{ delegate: worker }]
  worker: { script: [{ says: "Half \ud83d" }] }
