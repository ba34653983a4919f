limits: { maxWait: 1s }
store: { damage: [{ at: 20s, of: job, record: outcome, fault: missing }] }
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: job }]
      - { takes: 5s, calls: [{ tool: search }] }
      - {}
      - calls: [{ resume: job, as: again }]
  worker:
    script: [{ takes: 3s }]
events: [{ at: 30s, do: crash }, { at: 40s, do: prompt }]
expect:
  calls:
    again: { status: not_started, reason: not_resumable }
