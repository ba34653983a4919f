about: A leg whose wrap-up goes silent is still budget_exhausted, and keeps what it had written.
limits: { maxModelCalls: 1, requestTimeout: 1m }
host: { streaming: false }
agents:
  lead:
    script: [{ calls: [{ delegate: worker, as: spent }] }]
  worker:
    script:
      - { says: Half of it is done., calls: [{ tool: search }] }
      - takes: 2m
expect:
  calls:
    spent: { status: budget_exhausted, settledAt: 1m 2s, partial: text, text: Half of it is done. }
