about: At a crash one call waits for a person and one runs. Only the first is said not to have run.
agents:
  lead:
    script:
      - { calls: [{ tool: delete, approval: { answer: approve, takes: 1m } }, { tool: pay, takes: 1m }] }
      - { calls: [{ delegate: worker, as: job }] }
  worker: {}
events: [{ at: 10s, do: crash }, { at: 20s, do: prompt }]
