about: An outcome that the model has read, as a result or from its inbox, is not shown again after a crash.
limits: { maxWait: 10s }
agents:
  lead:
    script:
      - calls: [{ delegate: quick, as: returned }, { delegate: slow, as: late }]
      - { takes: 10s, calls: [{ tool: search }] }
      - takes: 1s
      - calls: [{ resume: returned, as: again }]
  quick:
  slow:
    script: [{ takes: 15s }]
events: [{ at: 1m, do: crash }, { at: 2m, do: prompt }]
expect:
  calls:
    again: { status: completed }
  rounds: [{ delivered: [late] }, { outcome: answered, delivered: [] }]
