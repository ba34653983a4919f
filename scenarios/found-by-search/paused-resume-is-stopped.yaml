about: >-
  A drain paused a resume that was still launching, and its parent was told that it went on. The user then pressed
  stop. A wait gave the answer of the leg before, as if the resume had finished.
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: first }]
      - calls: [{ resume: first, start: { takes: 5s } }, { tool: build, takes: 10s }]
      - calls: [{ wait: first, as: look }]
  worker: {}
events: [{ at: 4s, do: drain }, { at: 6s, do: stop }, { at: 20s, do: prompt }]
expect:
  calls:
    look: { status: cancelled, resumable: true }
