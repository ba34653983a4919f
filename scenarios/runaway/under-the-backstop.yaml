about: A child ran for 3h 49m and made 992 model calls, which a four-hour backstop alone never catches.
limits: { roundCap: null }
agents:
  lead:
    script: [{ calls: [{ delegate: builder, as: a }] }]
  builder:
    script:
      - { takes: 13s, repeat: 991, calls: [{ tool: run_tests, takes: 850ms }] }
      - takes: 14.65s
expect:
  calls:
    a: { status: budget_exhausted, resumable: true, child: { modelCalls: 301 } }
control: { without: [call-budget], breaks: [bounded-spend] }
