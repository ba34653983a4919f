about: The failure of the lead's last turn is kept, so a runner that retries gets the same error each time and the round has no answer.
file: work/round.ts
replace: |-
  ++this.lastTurnTries < LAST_TURN_TRIES
with: |-
  ++this.lastTurnTries > LAST_TURN_TRIES
witness:
  limits: { roundCap: 10m, handOverReserve: 5m }
  agents:
    lead:
      runner: retries
      script:
        - calls: [{ tool: search, takes: 6m }]
        - fault: error
  expect:
    totals: { children: 0 }
    rounds: [{ outcome: answered }]
