about: Replay charges a leg that a crash cut off for its stored turns alone, so each crash gives its tree the call that was in flight.
file: storage/replay.ts
replace: |-
  stored?.modelCalls ?? made + 1;
with: |-
  stored?.modelCalls ?? made;
witness:
  limits: { maxTreeModelCalls: 4 }
  agents:
    lead:
      script:
        - { calls: [{ delegate: worker, as: job }] }
        - { calls: [{ resume: job, as: more }] }
    worker: { script: [{ takes: 10s, repeat: 8, calls: [{ tool: search }] }] }
  events: [{ at: 15s, do: crash }, { at: 1m, do: prompt }]
