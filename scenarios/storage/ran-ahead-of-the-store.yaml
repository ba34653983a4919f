about: >-
  The store is too slow to wait for. After a crash, the child that it had caught up with can be resumed. The one
  still at work cannot, since it may have run a tool that left no record.
limits: { maxWait: 20s }
store: { takes: 6s }
agents:
  lead:
    script:
      - calls: [{ delegate: quick, as: done }, { delegate: slow, as: cut-off }]
      - takes: 1s
      - calls: [{ resume: done, as: caught-up }, { resume: cut-off, as: behind }]
  quick:
  slow:
    script: [{ takes: 4s, repeat: 20, calls: [{ tool: write_file }] }]
events: [{ at: 1m, do: crash }, { at: 2m, do: prompt }]
expect:
  calls:
    caught-up: { status: completed }
    behind: { status: not_started, reason: not_resumable }
