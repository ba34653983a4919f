about: >-
  Four runners call their models by themselves. One reports a text and goes silent, one reports only its reasoning
  and runs into its timeout, one throws, and one answers nothing. What each had reported is handed back.
limits: { requestTimeout: 1m, timeout: 10m }
agents:
  lead:
    script:
      - calls:
          - { delegate: writer, as: wrote }
          - { delegate: thinker, as: thought }
          - { delegate: thrower, as: threw }
          - { delegate: mute, as: empty }
      - calls: [{ resume: empty, as: again }]
  writer: { runner: remote, script: [{ fault: stall, says: Half of it. }] }
  thinker: { runner: remote, script: [{ fault: stall, thinks: Where to begin? }] }
  thrower: { runner: remote, script: [{ fault: error }] }
  mute: { runner: remote, script: [{ fault: empty }] }
expect:
  calls:
    wrote: { status: stalled, settledAt: 1m 1s, partial: text, text: Half of it., budgetEnforced: false }
    thought: { status: timed_out, settledAt: 10m 1s, partial: reasoning, resumeStatus: pending_child_cleanup }
    threw: { status: failed, reason: model_error, resumable: true, budgetEnforced: true }
    empty: { status: failed, reason: empty_answer, budgetEnforced: true }
    again: { status: completed, budgetEnforced: true }
