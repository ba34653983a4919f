about: The signal of a request for approval aborts only when it is withdrawn, so after a timeout the person is still asked for an answer that nobody wants.
file: work/approval.ts
replace: |-
  controller.abort(revoked);
with: |-
  if (outcome === 'withdrawn') controller.abort(revoked);
witness:
  limits: { approvalTimeout: 1m }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ tool: pay, as: payment, approval: { answer: approve, takes: 5m } }] }] }
