about: A leg that pauses does not abort its model call, so the old host's request runs on beside the next host's.
file: work/leg.ts
replace: |-
  this.shutDown(true);
with: |-
  this.shutDown(false);
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ takes: 1m }] }
  events: [{ at: 10s, do: drain }]
