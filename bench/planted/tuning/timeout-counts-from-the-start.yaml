about: A leg's clock is set again when it starts, so a slow launch is added to its timeout.
file: work/leg.ts
replace: |-
  const { transcript, lastEnding } = this.thread;
with: |-
  const { transcript, lastEnding, scope } = this.thread;
      this.backstop?.cancel();
      this.backstop = new Countdown(scope.runtime.limits.timeout, () => this.stop('timed_out'));
witness:
  limits: { timeout: 1m }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job, start: { takes: 40s } }] }] }
    worker: { script: [{ takes: 40s }] }
  expect: { calls: { job: { status: timed_out } } }
