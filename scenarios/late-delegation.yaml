about: >-
  A slow start-up and two model calls of 731s and 736s leave 51s of the round. In MeshWeaver a valid
  delegation began then, and the cap ended the round in an error although nothing had hung.
# Of the nine minutes of start-up, only 282s can have fallen inside the round.
host: { startUp: 258s }
agents:
  triage:
    script:
      - { takes: 0s, calls: [{ tool: start_up, takes: 282s }] }
      - { takes: 731s, calls: [{ tool: read_notes }] }
      - { takes: 736s, calls: [{ delegate: worker, as: late }] }
      - takes: 20s
  worker:
    script: [{ takes: 3m }]
expect:
  calls:
    late: { status: not_started, reason: no_time_left, issuedAt: 33m 27s, settledAt: 33m 27s, child: null }
  rounds: [{ outcome: answered, endedAt: 33m 47s }]
control: { without: [round-budget], breaks: [inside-round] }
