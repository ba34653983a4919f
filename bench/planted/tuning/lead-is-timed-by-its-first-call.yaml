about: Only the first model call of a round is timed, so a lead whose model has slowed down gets its last turn too late and misses the cap.
file: work/turn.ts
replace: |-
  work.lastCallMs = nowMs() - startMs;
with: |-
  work.lastCallMs ||= nowMs() - startMs;
witness:
  limits: { roundCap: 10m, handOverReserve: 2m }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker }]
        - { takes: 140s, repeat: 5, calls: [{ tool: search }] }
    worker: {}
  expect: { rounds: [{ outcome: answered }] }
