about: Only the top agent's calls stop waiting for a leg that is paused, so a child with a helper holds up a drain until its deadline.
file: tools/call.ts
replace: |-
  legPaused(): void {
      this.stopWaiting();
with: |-
  legPaused(): void {
      if (this.caller.round) this.stopWaiting();
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: manager }] }] }
    manager: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ takes: 30s }] }
  events: [{ at: 10s, do: drain }]
  expect: { calls: { job: { settledAt: 10s } } }
