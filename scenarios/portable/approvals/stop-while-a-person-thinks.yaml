about: The user stops the round while a person is being asked. The request must be withdrawn, and a late yes must run nothing.
agents:
  lead:
    script: [{ calls: [{ delegate: worker }] }]
  worker:
    script: [{ calls: [{ tool: send, approval: { answer: approve, takes: 1m } }] }]
events:
  - { at: 20s, do: stop }
