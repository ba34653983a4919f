about: An approver that throws is taken for one that will answer later, so its call waits for the whole approvalTimeout.
file: work/approval.ts
replace: |-
  (error) => decide({ approved: false, reason: `Asking for approval failed: ${describeError(error)}` }),
with: |-
  () => {},
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ tool: pay, approval: { answer: error, takes: 2s } }] }] }
