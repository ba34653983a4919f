about: A resume gets a fresh timeout, and that fires too.
limits: { timeout: 5m }
agents:
  lead:
    script:
      - calls: [{ delegate: builder, as: a }]
      - calls: [{ resume: a, as: again }]
  builder:
    script: [{ takes: 45s, repeat: 20, calls: [{ tool: run_tests }] }]
expect:
  calls:
    a: { status: timed_out, settledAt: 5m 1s, resumable: false }
    again: { status: timed_out, settledAt: 10m 2s, resumable: false, child: { toolCalls: 12 } }
control: { without: [pending-cleanup], breaks: [honest-resume] }
