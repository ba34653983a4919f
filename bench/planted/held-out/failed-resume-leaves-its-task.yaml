about: The task of a resume that never started stays in the child's stored transcript, and its next leg is shown it.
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
        - calls: [{ delegate: worker, as: job }]
        - calls: [{ resume: job, start: { fault: error } }]
        - calls: [{ resume: job, as: again }]
    worker: {}
  expect: { calls: { again: { status: completed } } }
