about: >-
  The host's summary never comes. The core waits for half of what is left of the round, and then goes on
  without one, in time to answer.
limits: { roundCap: 10m, handOverReserve: 1m }
model: { contextWindow: 3000 }
host: { shorten: { fault: hang } }
agents:
  lead:
    script:
      - { repeat: 6, size: 600, calls: [{ tool: read, size: 1500 }] }
expect:
  rounds: [{ outcome: answered }]
  totals: { children: 0 }
