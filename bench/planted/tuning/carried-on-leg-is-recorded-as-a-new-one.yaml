about: A leg that is carried on is recorded like a new one, so a later restart replays it as two legs and charges its tree for both.
file: work/launch.ts
replace: |-
  journal.append(leg.started ? { type: 'continued', callId } : { type: 'leg', callId, task }, true);
with: |-
  journal.append({ type: 'leg', callId, task }, true);
witness:
  limits: { maxTreeModelCalls: 8 }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - calls: [{ resume: job, as: more }]
    worker: { script: [{ repeat: 3, calls: [{ tool: search, takes: 10s }] }] }
  events: [{ at: 15s, do: drain }, { at: 2m, do: crash }, { at: 3m, do: prompt }]
  expect: { calls: { more: { status: completed } } }
