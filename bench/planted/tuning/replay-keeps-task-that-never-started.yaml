about: Replay leaves the task of a resume that never started in the transcript, so the child is later shown a task that its parent was told had not begun.
file: storage/replay.ts
replace: |-
  if (stored?.started === false) {
        messages.length = open.firstMessage;
        return;
      }
with: |-
  if (stored?.started === false) return;
witness:
  agents:
    lead:
      script:
        - { calls: [{ delegate: worker, as: job }] }
        - { calls: [{ resume: job, as: second, start: { fault: error } }] }
        - { calls: [{ resume: job, as: third }] }
    worker: {}
