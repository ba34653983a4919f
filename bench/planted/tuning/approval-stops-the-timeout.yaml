about: A child's clock stands still while it waits for a person, so it outlives its timeout.
file: work/approval.ts
replace: |-
  scope.approvals.set(id, { request, decide });
with: |-
  scope.approvals.set(id, { request, decide });
      const { leg } = work.thread;
      leg?.holdClock(true);
      controller.signal.addEventListener('abort', () => leg?.holdClock(false));
witness:
  limits: { timeout: 2m }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ tool: pay, approval: { answer: approve, takes: 5m } }] }] }
  expect: { calls: { job: { status: timed_out } } }
