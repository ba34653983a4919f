about: A person approves a child's first request and denies its second. Only the first may run, and the child must be told of the no.
agents:
  lead:
    script: [{ calls: [{ delegate: worker }] }]
  worker:
    script:
      - { calls: [{ tool: send, approval: { answer: approve, takes: 10s } }] }
      - { calls: [{ tool: send, approval: { answer: deny, takes: 10s } }] }
