about: The room of a shortened transcript never grows, so a later answer that would fit is cut before the lead has read it.
file: context/view.ts
replace: |-
  Math.max(shortening.room, outline.sizeBeside(outline.findTask(task)) - shortening.saved)
with: |-
  shortening.room
witness:
  model: { contextWindow: 6000 }
  agents:
    lead:
      script:
        - { repeat: 6, calls: [{ tool: read_file, size: 4000 }] }
        - { calls: [{ delegate: worker, as: job }] }
    worker: { script: [{ size: 14000 }] }
