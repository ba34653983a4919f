about: A tree's tokens run out while a child waits for a summary of its oldest turns. Its shortened request is not sent.
store: {}
limits: { startTimeout: 2s, maxTreeTokens: 3000 }
model: { contextWindow: 638 }
host: { shorten: { takes: 2s } }
agents:
  lead:
    script:
      - calls: [{ delegate: scout, as: job }]
  scout:
    script:
      - calls: [{ delegate: worker, as: c1 }]
      - calls: [{ resume: c1 }]
      - calls: [{ resume: c1, start: { takes: 2s } }]
  worker:
    delegates: []
    script:
      - size: 2000
expect: { calls: { job: { status: budget_exhausted } } }
