about: The host resumes a grandchild. That is no work of its parent's, and has a timeout of its own.
agents:
  lead:
    script:
      - calls: [{ delegate: middle6, as: c7 }]
      - calls: [{ resume: c7 }]
  middle6:
    script:
      - calls: [{ delegate: middle6, as: c0 }]
events: [{ at: 5h, do: resume, of: c0 }]
