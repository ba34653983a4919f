about: A leg cannot pause before its launch, so a parent that still waits for its helper after one drain is lost at the next.
file: work/leg-states.ts
replace: |-
  ({ is: 'launching', started }), pause, end }
with: |-
  ({ is: 'launching', started }), end }
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: manager }] }] }
    manager: { script: [{ calls: [{ delegate: worker }] }] }
    worker: { script: [{ takes: 1m }] }
  events: [{ at: 20s, do: drain }, { at: 40s, do: drain }]
