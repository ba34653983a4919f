about: A leg that gets work done does not reset the count of futile ones, so failures far apart make a child unresumable.
file: threads/thread.ts
replace: |-
  this.futile = futileLegs;
with: |-
  if (futileLegs > 0) this.futile = futileLegs;
witness:
  agents:
    lead:
      script:
        - { calls: [{ delegate: worker, as: job }] }
        - { repeat: 4, calls: [{ resume: job }] }
    worker: { script: [{ fault: error, times: 2 }, { fault: error }] }
