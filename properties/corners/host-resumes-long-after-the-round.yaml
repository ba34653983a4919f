about: The host resumes a child hours after its round. That round's reserve does not bound it.
agents:
  lead:
    script:
      - calls: [{ delegate: scout, as: c0 }]
  scout: {}
events: [{ at: 6h, do: resume, of: c0 }]
