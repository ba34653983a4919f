about: Replay forgets a child's messages when its next leg begins, so one that is still unread after a failed resume is lost in a restart.
file: storage/replay.ts
replace: |-
  closeLeg();
        open = { callId: entry.callId, firstMessage: messages.length, task: entry.task };
with: |-
  closeLeg();
        replayed.sent = [];
        open = { callId: entry.callId, firstMessage: messages.length, task: entry.task };
witness:
  limits: { maxWait: 10s }
  agents:
    lead:
      script:
        - { calls: [{ delegate: worker, as: job }] }
        - { calls: [{ send: job, as: note }] }
        - { calls: [{ wait: job }] }
        - { calls: [{ resume: job, as: second }] }
        - {}
        - { calls: [{ resume: job, as: third }] }
    worker: { script: [{ takes: 15s }, { fault: error }] }
  events: [{ at: 1m, do: crash }, { at: 2m, do: prompt }]
