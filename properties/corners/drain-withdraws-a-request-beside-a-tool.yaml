about: A drain withdraws a request for approval, and lets the tool beside it finish.
agents:
  lead: { script: [{ calls: [{ delegate: worker }] }] }
  worker:
    script: [{ calls: [{ tool: pay, approval: { answer: approve, takes: 1m } }, { tool: build, takes: 30s, as: build }] }]
events: [{ at: 10s, do: drain }]
expect:
  calls:
    build: { status: completed }
