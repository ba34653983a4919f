about: The budget ends a leg, and a resume with a fresh budget finishes the work without repeating any.
limits: { roundCap: null }
agents:
  lead:
    script:
      - calls: [{ delegate: builder, as: a }]
      - calls: [{ resume: a, as: again }]
  builder:
    script:
      - { takes: 7s, repeat: 400, calls: [{ tool: run_tests, takes: 1s }] }
      - takes: 10s
expect:
  calls:
    a: { status: budget_exhausted, resumable: true }
    again: { status: completed, child: { state: completed, modelCalls: 402, toolCalls: 400 } }
control: { without: [call-budget], breaks: [bounded-spend] }
