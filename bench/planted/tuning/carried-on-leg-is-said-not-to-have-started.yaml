about: A leg that the next host cannot launch ends as a refusal, so its outcome names no child and holds none of its work.
file: work/leg.ts
replace: |-
  if (this.started && isFailedStart(outcome)) return this.fail('interrupted', outcome.message);
      const wasPaused
with: |-
  const wasPaused
witness:
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job, start: { takes: 10s, fault: refuse } }]
        - calls: [{ wait: job, as: outcome }]
    worker: {}
  events: [{ at: 5s, do: drain }, { at: 1m, do: prompt }]
  expect: { calls: { outcome: { status: failed } }, totals: { children: 0 } }
