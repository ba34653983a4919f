about: Replay says that a call was not run if an earlier call of its turn waited for a person, so the model is told to repeat a tool that a crash cut off.
file: storage/replay.ts
replace: |-
  isWaiting(index) ? UNAPPROVED : cutOff
with: |-
  waiting.length > 0 ? UNAPPROVED : cutOff
witness:
  agents:
    lead:
      script:
        - { calls: [{ tool: delete, approval: { answer: approve, takes: 1m } }, { tool: pay, takes: 1m }] }
        - { calls: [{ delegate: worker, as: job }] }
    worker: {}
  events: [{ at: 10s, do: crash }, { at: 20s, do: prompt }]
