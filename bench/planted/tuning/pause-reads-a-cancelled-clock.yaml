about: A pause cancels its clock before it reads the time left, so a child that is carried on has no timeout at all.
file: work/leg.ts
replace: |-
  const leftMs = this.backstop?.leftMs ?? Infinity;
      const timeLeftMs = leftMs === Infinity ? null : Math.max(1, leftMs);
      this.backstop?.cancel();
with: |-
  this.backstop?.cancel();
      const leftMs = this.backstop?.leftMs ?? Infinity;
      const timeLeftMs = leftMs === Infinity ? null : Math.max(1, leftMs);
witness:
  limits: { timeout: 1m }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ repeat: 20, calls: [{ tool: search, takes: 10s }] }] }
  events: [{ at: 15s, do: drain }]
  expect: { calls: { job: { child: { state: timed_out } } } }
