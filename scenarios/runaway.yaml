about: >-
  A child never concludes. In Amplifier one ran for 17h 34m and made 8,036 model calls. The call budget
  ends it after 300 and a wrap-up.
limits: { roundCap: null }
agents:
  lead:
    script:
      - { takes: 10s, calls: [{ delegate: builder, as: runaway }] }
      - takes: 10s
  builder:
    script:
      - { takes: 7s, repeat: 8035, calls: [{ tool: run_tests, takes: 869ms }] }
      - takes: 12.585s
expect:
  calls:
    runaway: { status: budget_exhausted, resumable: true, settledAt: 39m 37.7s, child: { modelCalls: 301, toolCalls: 300 } }
  rounds: [{ outcome: answered }]
control: { without: [call-budget, tree-limits, backstop], breaks: [bounded-spend, bounded-wait] }
