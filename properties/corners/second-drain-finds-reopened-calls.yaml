about: A leg that has only reopened its calls is paused by a second drain.
limits: { toolTimeout: 1m, maxConcurrentTools: 1 }
agents:
  lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
  worker:
    script:
      - { calls: [{ tool: pay, takes: 50s, count: 3, approval: { answer: approve, takes: 20s } }] }
events: [{ at: 10s, do: drain }, { at: 40s, do: drain }]
