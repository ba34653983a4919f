about: An interrupt of an earlier round does not end what the host resumes.
agents:
  lead:
    script:
      - calls: [{ delegate: scout, as: c3 }]
      - calls: [{ resume: c3 }]
  scout:
    script:
      - calls: [{ delegate: worker }]
      - calls: [{ delegate: helper }]
events: [{ at: 7s, do: interrupt }, { at: 6h, do: resume, of: c3 }]
