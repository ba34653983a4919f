about: A leg is not marked as wrapping up, so a drain pauses it in its last call and the next host gives it another.
file: work/spend.ts
replace: |-
  leg.wrapUp();
    const reply
with: |-
  const reply
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, maxModelCalls: 2 }] }] }
    worker: { script: [{ repeat: 5, takes: 10s, calls: [{ tool: search }] }] }
  events: [{ at: 25s, do: drain }]
