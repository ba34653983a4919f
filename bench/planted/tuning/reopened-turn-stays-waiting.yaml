about: A reopened turn is forgotten only at the next reply, so if the model then fails, the next round asks again and runs the approved tool twice.
file: storage/transcript.ts
replace: |-
  this.waitingTurn = undefined;
      const unclaimed
with: |-
  const unclaimed
witness:
  agents:
    lead:
      script:
        - calls: [{ tool: pay, approval: { answer: approve, takes: 1m } }]
        - fault: error
  events: [{ at: 30s, do: crash }, { at: 2m, do: prompt }, { at: 10m, do: prompt }]
  expect: { totals: { children: 0 } }
