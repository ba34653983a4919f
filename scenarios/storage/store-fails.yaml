about: A store that fails costs resumability and messages, and never the answer.
limits: { maxWait: 10s }
store: { fault: error }
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: work }]
      - calls: [{ send: work, as: message }, { wait: work, as: outcome }]
      - calls: [{ resume: work, as: again }]
  worker:
    script: [{ takes: 15s }]
expect:
  calls:
    message: { status: failed, text: could not be written }
    outcome: { status: completed, resumable: false, resumeStatus: not_stored, text: was not stored }
    again: { status: not_started, reason: not_resumable, text: not stored }
