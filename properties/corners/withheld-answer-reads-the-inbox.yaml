about: The answer that a guardrail holds back is a turn all the same, so the outcome that it was shown is not shown again.
limits: { maxWait: 1s }
agents:
  lead:
    runner: hooks
    script: [{ calls: [{ delegate: worker, as: job }] }, { calls: [{ tool: search, takes: 5s }] }]
  worker: { script: [{ takes: 3s }] }
events: [{ at: 1m, do: prompt }]
expect:
  rounds: [{ delivered: [job] }, { delivered: [] }]
