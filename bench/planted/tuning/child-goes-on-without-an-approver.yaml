about: A child whose call needs approval on a host with no approver is not failed, so it answers as if its work were done.
file: work/leg.ts
replace: |-
  if (this.hasAccess) this.fail('needs_approval', message);
with: |-
  if (!this.hasAccess) this.fail('needs_approval', message);
witness:
  host: { approver: false }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ tool: pay, approval: { answer: approve } }] }] }
  expect: { calls: { job: { status: failed, reason: needs_approval } } }
