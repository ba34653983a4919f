about: A paused leg is taken to begin at the start of its transcript, so a resumed child that fails after a drain hands back its old answer as partial work.
file: storage/replay.ts
replace: |-
  firstMessage: open.firstMessage };
with: |-
  firstMessage: 0 };
witness:
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - calls: [{ resume: job, as: more }]
        - calls: [{ wait: job, as: outcome }]
    worker: { script: [{ says: The first answer. }, { takes: 1m, fault: error, times: 9 }] }
  events: [{ at: 30s, do: drain }, { at: 5m, do: prompt }]
  expect: { calls: { outcome: { status: failed, partial: none } } }
