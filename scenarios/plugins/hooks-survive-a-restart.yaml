about: >-
  The agents' hooks take a secret out of each tool's result, and ask a person by themselves. After a crash
  no secret comes back, and the call that was waiting is asked about again.
agents:
  lead:
    runner: hooks
    script:
      - calls: [{ tool: lookup }, { delegate: worker, as: first }]
      - calls: [{ resume: first, as: again }]
      - calls: [{ resume: first, as: last }]
  worker:
    runner: hooks
    script:
      - calls: [{ tool: lookup }, { tool: lookup, size: 30000 }]
      - calls: [{ tool: pay, approval: { answer: deny, takes: 5s }, as: denied }, { tool: lookup }]
      - {}
      - calls: [{ tool: lookup }]
      - calls:
          - { tool: pay, approval: { answer: approve, takes: 10s } }
          - { tool: pay, approval: { answer: approve, takes: 10m }, as: paid }
events: [{ at: 5m, do: crash }, { at: 6m, do: prompt }]
expect:
  calls:
    denied: { status: not_approved }
    last: { status: completed }
