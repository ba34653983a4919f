about: Three legs that time out before their first turn do not bar a resume, nor do three that fail after one.
limits: { timeout: 10s }
agents:
  lead:
    script:
      - calls: [{ delegate: slow, as: slow }, { delegate: flaky, as: flaky }, { delegate: garbler, as: garbler }]
      - { repeat: 3, calls: [{ resume: slow, as: a }, { resume: flaky, as: b }, { resume: garbler, as: c }] }
  slow: { script: [{ takes: 1m }] }
  flaky:
    script:
      - calls: [{ tool: search }]
      - { fault: error, calls: [{ tool: search }] }
      - { fault: error, calls: [{ tool: search }] }
      - { fault: error, calls: [{ tool: search }] }
  garbler: { script: [{ fault: unreadable, times: 100 }] }
expect:
  calls:
    "a#3": { status: timed_out }
    "b#3": { status: completed }
    "c#3": { status: not_started, reason: not_resumable }
