about: A leg that never started stays among its parent's open legs, so a shortened request tells the lead that it is still running.
file: threads/thread.ts
replace: |-
  this.parent?.childLegs.delete(leg);
with: |-
  if (leg.started) this.parent?.childLegs.delete(leg);
witness:
  model: { contextWindow: 10000 }
  agents:
    lead:
      script:
        - { calls: [{ delegate: worker, as: job }] }
        - { calls: [{ delegate: worker, start: { fault: error } }] }
        - { repeat: 8, calls: [{ tool: read_file, size: 10000 }] }
    worker: {}
