about: A leg stops waiting before it cancels its children, so its transcript says that a cancelled helper is still running.
file: work/leg.ts
replace: |-
  thread.cancelChildren();
      this.shutDown(outcome.status !== 'completed' || thread.hasOperations);
with: |-
  this.shutDown(outcome.status !== 'completed' || thread.hasOperations);
      thread.cancelChildren();
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: manager, as: job }] }] }
    manager: { script: [{ calls: [{ delegate: worker, as: part }] }] }
    worker: { script: [{ takes: 2m }] }
  events: [{ at: 20s, do: stop }]
  expect: { calls: { part: { status: cancelled } } }
