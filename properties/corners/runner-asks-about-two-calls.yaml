about: A runner holds two calls back at once, and the later is denied first. One of them shares its id with a search.
limits: { maxConcurrentTools: 2 }
agents:
  lead:
    runner: hooks
    script:
      - calls:
          - { tool: pay, approval: { answer: approve, takes: 3s }, as: paid }
          - { tool: pay, toolCallId: same, approval: { answer: deny, takes: 1s }, as: denied }
          - { tool: search, toolCallId: same }
expect:
  calls:
    paid: { status: completed }
    denied: { status: not_approved }
