about: A transcript that is read back is not measured, so after a restart its long results are sent uncut.
file: storage/transcript.ts
replace: |-
  this.waitingTurn = waitingTurn;
      this.measureFrom(0);
with: |-
  this.waitingTurn = waitingTurn;
witness:
  limits: { maxResultChars: 1000 }
  agents:
    lead:
      script:
        - calls: [{ tool: fetch, size: 50000 }]
        - takes: 1s
        - takes: 1s
  events: [{ at: 1m, do: crash }, { at: 2m, do: prompt }]
  expect: { totals: { children: 0 } }
