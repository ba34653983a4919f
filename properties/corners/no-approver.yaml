about: >-
  The host has nobody to ask. A child that needs approval fails and says why, and so does the round in which the
  lead needs it. Neither tool runs.
host: { approver: false }
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: job }]
      - calls: [{ tool: pay, approval: { answer: approve }, as: own }]
  worker:
    script:
      - calls: [{ tool: search }]
      - calls: [{ tool: pay, approval: { answer: approve }, as: payment }]
events: [{ at: 1m, do: prompt }]
expect:
  calls:
    job: { status: failed, reason: needs_approval, text: nobody to ask, child: { toolCalls: 1 } }
    payment: { status: not_approved }
    own: { status: not_approved }
  rounds: [{ outcome: failed, endedAt: 4s }, { outcome: answered }]
