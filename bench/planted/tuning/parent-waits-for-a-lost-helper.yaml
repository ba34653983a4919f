about: A carried-on parent also waits for a helper that could not be carried on and has already ended, so it never starts.
file: work/carry-on.ts
replace: |-
  (child.leg && legs.get(child)) ?? []
with: |-
  legs.get(child) ?? []
witness:
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - calls: [{ wait: job, as: outcome }]
    worker: { script: [{ calls: [{ delegate: helper }] }] }
    helper: { removedAt: 10s, script: [{ takes: 1m }] }
  events: [{ at: 20s, do: drain }, { at: 5m, do: prompt }]
  expect: { calls: { outcome: { status: completed } } }
