about: With the budgets off, the four-hour backstop ends the 17-hour child.
limits: { roundCap: null, maxModelCalls: null, maxTreeModelCalls: null }
agents:
  lead:
    script: [{ calls: [{ delegate: builder, as: a }] }]
  builder:
    script:
      - { takes: 62s, repeat: 1004, calls: [{ tool: run_tests, takes: 1s }] }
expect:
  calls:
    a:
      status: timed_out
      settledAt: 4h 1s
      resumable: false
      resumeStatus: pending_child_cleanup
      child: { state: timed_out, modelCalls: 229 }
control: { without: [backstop], breaks: [bounded-wait] }
