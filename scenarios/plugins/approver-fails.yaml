about: The service that asks people is down for one call, and another is denied with a reason. Neither runs.
agents:
  lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
  worker:
    script:
      - calls: [{ tool: pay, approval: { answer: error, takes: 2s }, as: unasked }]
      - calls: [{ tool: pay, approval: { answer: deny, reason: Too costly. }, as: denied }]
expect:
  calls:
    unasked: { status: not_approved, text: The approval service is down. }
    denied: { status: not_approved, text: Too costly. }
    job: { status: completed, child: { toolCalls: 0 } }
