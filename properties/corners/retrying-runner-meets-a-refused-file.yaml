about: A runner that retries does not ask again after a file was refused.
limits: { maxWait: 1s }
model: { contextWindow: 557, refuses: [application/pdf] }
store: { takes: 1s }
agents:
  lead:
    runner: retries
    script:
      - { fault: stall, calls: [{ delegate: worker, as: c6 }] }
      - {}
      - calls: [{ resume: c6 }]
  worker: {}
events: [{ at: 0s, do: prompt }, { at: 0s, do: prompt, files: [{ mediaType: application/pdf }] }]
