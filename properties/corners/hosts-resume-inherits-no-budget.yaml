about: A grandchild that the host resumes has no parent at work, whose budget it could inherit.
limits: { maxModelCalls: null }
agents:
  lead:
    script:
      - calls: [{ delegate: worker, maxModelCalls: 1 }]
  worker:
    script:
      - calls: [{ delegate: helper, as: c0 }]
  helper:
    script:
      - {}
      - calls: [{ tool: search }]
events: [{ at: 6h, do: resume, of: c0 }]
