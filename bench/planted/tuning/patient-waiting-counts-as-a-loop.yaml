about: A wait is not noted as having followed a child, so a lead that keeps waiting for a slow one is made to answer as if it were stuck.
file: tools/call.ts
replace: |-
  this.caller.thread.transcript.markFollowed(this.slot);
with: |-
  if (leg.id === this.id) this.caller.thread.transcript.markFollowed(this.slot);
witness:
  limits: { maxWait: 10s }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - { repeat: 14, calls: [{ wait: job, identical: true }] }
    worker: { script: [{ takes: 160s }] }
