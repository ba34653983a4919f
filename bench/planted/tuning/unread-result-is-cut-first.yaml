about: A full context is always halved, so a result that the model has not read is cut although it would fit without the old turns.
file: work/make-room.ts
replace: |-
  this.room = triesUnread ? unreadSize : half;
with: |-
  this.room = half;
witness:
  model: { contextWindow: 6000 }
  agents:
    lead:
      script:
        - calls: [{ tool: read_file, size: 8000 }]
        - calls: [{ delegate: worker, as: job }]
    worker: { script: [{ size: 17000 }] }
