about: Work that has ended leaves its calls waiting, so the outcome of a child that outlives a capped round goes to nobody.
file: work/work.ts
replace: |-
  for (const interrupt of this.interrupts) interrupt();
      this.stopWaiting();
with: |-
  for (const interrupt of this.interrupts) interrupt();
witness:
  limits: { roundCap: 1m, handOverReserve: null }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ takes: 2m }] }
  events: [{ at: 3m, do: prompt }]
  expect: { calls: { job: { status: handed_over } } }
