about: A runner asks about calls that the transcript does not have. One is approved and runs, and one is denied.
agents:
  lead:
    runner: nested
    script:
      - calls: [{ tool: pay, approval: { answer: approve, takes: 1s }, as: paid }]
      - calls: [{ tool: pay, approval: { answer: deny, takes: 1s }, as: denied }]
expect:
  calls:
    paid: { status: completed }
    denied: { status: failed, text: denied }
