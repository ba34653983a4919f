about: The user stops the round while a child is being launched. It never becomes a child, so its result does not promise a resume after a clean-up.
store: {}
agents:
  lead: { script: [{ calls: [{ delegate: worker, as: job, start: { takes: 10s } }] }, { calls: [{ resume: job, as: again }] }] }
  worker: {}
events: [{ at: 5s, do: stop }, { at: 1m, do: prompt }]
expect:
  calls:
    job: { status: cancelled, resumable: false }
    again: { status: not_started, reason: unknown_child }
