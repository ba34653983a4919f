about: Two children finish and a third times out. The parent gets all three results.
limits: { timeout: 10m }
agents:
  lead:
    script:
      - calls: [{ delegate: quick, as: a }, { delegate: straggler, as: b }, { delegate: quick, as: c }]
  quick:
    script: [{ takes: 2m }]
  straggler:
    script:
      - { takes: 4m, says: The first half is done., calls: [{ tool: build, takes: 1h, ignoresCancel: true }] }
expect:
  calls:
    a: { status: completed }
    b: { status: timed_out, settledAt: 10m 1s, partial: text }
    c: { status: completed }
  rounds: [{ outcome: answered, endedAt: 10m 2s }]
control: { without: [hard-release], breaks: [bounded-wait] }
