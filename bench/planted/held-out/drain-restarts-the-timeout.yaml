about: A leg that is carried on after a drain gets a whole new timeout, and not what was left of it.
file: work/leg.ts
replace: |-
  carryOn({ firstMessage, timeLeftMs, usage }: Pause & { firstMessage: number }): void {
      this.usage = usage;
      this.state = { is: 'recording', started: true };
      this.firstMessage = firstMessage;
      this.begin(undefined, timeLeftMs);
with: |-
  carryOn({ firstMessage, usage }: Pause & { firstMessage: number }): void {
      this.usage = usage;
      this.state = { is: 'recording', started: true };
      this.firstMessage = firstMessage;
      this.begin();
witness:
  limits: { timeout: 10m, maxWait: 10s }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ repeat: 13, takes: 1m, calls: [{ tool: search }] }] }
  events: [{ at: 6m 30s, do: drain }]
  expect: { calls: { job: { child: { state: timed_out } } } }
