about: With no more than the reserve left, a call starts nothing, and its text gives the time left.
limits: { roundCap: 2h, handOverReserve: 1h 59m }
agents:
  lead:
    script:
      - { takes: 1m, calls: [{ delegate: worker, as: at-the-reserve }] }
      - { takes: 56m 56.5s, calls: [{ delegate: worker, as: later }] }
      - { takes: 1h 2m 2.5s, calls: [{ delegate: worker, as: last-second }] }
      - { takes: 750ms, calls: [{ delegate: worker, as: last-moment }] }
      - takes: 100ms
  worker:
expect:
  calls:
    at-the-reserve: { reason: no_time_left, text: only 1h 59m left. Answer now }
    later: { reason: no_time_left, text: only 1h 2m 3.5s left }
    last-second: { reason: no_time_left, text: only 1s left }
    last-moment: { reason: no_time_left, text: only 250ms left }
  rounds: [{ outcome: answered }]
control: { without: [round-budget], breaks: [inside-round] }
