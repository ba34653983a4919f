about: >-
  A crash loses one stuck write of each child. An outcome that was stored still reaches the parent, and so does
  the work of a child that was cut off, but a transcript with a gap is not resumed.
limits: { maxWait: 20s }
store: { takes: 100ms }
agents:
  lead:
    script:
      - calls: [{ delegate: quick, as: no-task }, { delegate: quick, as: no-turn }, { delegate: slow, as: cut-off }]
      - takes: 1s
      - calls: [{ wait: no-task, as: answer }, { wait: cut-off, as: draft }, { resume: no-turn, as: again }]
  quick:
    script: [{ calls: [{ tool: write_file }] }, { says: All done. }]
  slow:
    script: [{ says: Half done., calls: [{ tool: write_file }] }, { takes: 2m }]
events: [{ at: 1m, do: crash }, { at: 2m, do: prompt }]
schedule:
  no-task/write 1: { takes: 1h }
  no-turn/write 3: { takes: 1h }
  cut-off/write 1: { takes: 1h }
expect:
  calls:
    answer: { status: completed, resumeStatus: not_stored, text: All done. }
    draft: { status: failed, reason: interrupted, resumeStatus: not_stored, text: Half done. }
    again: { status: not_started, reason: not_resumable }
