about: A resume whose launch fails leaves the child as it was. One that comes while the child runs is refused.
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: first }]
      - calls: [{ resume: first, as: failed, start: { fault: error } }]
      - calls: [{ wait: first, as: read }]
      - calls: [{ resume: first, as: again }, { resume: first, as: twice }]
  worker:
    script: [{ says: The first answer. }]
expect:
  calls:
    failed: { status: start_failed }
    read: { status: completed, resumable: true, text: The first answer. }
    again: { status: completed }
    twice: { status: not_started, reason: still_running, text: try again }
control: { without: [one-leg], breaks: [single-executor] }
