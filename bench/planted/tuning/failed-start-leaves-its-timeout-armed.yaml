about: Only a leg that started has its timeout cancelled, so a launch that failed leaves a timer that keeps the process alive for hours.
file: work/leg.ts
replace: |-
  this.backstop?.cancel();
      thread.endLeg(
with: |-
  if (started) this.backstop?.cancel();
      thread.endLeg(
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job, start: { fault: error } }, { delegate: worker }] }] }
    worker: {}
