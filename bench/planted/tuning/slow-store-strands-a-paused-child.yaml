about: The journal ends an endless wait only after an outage, so with a store that is just slow a paused child is never carried on.
file: storage/journal.ts
replace: |-
  }
      this.endlessWait?.();
with: |-
  this.endlessWait?.();
  }
witness:
  limits: { timeout: 5m }
  store: { takes: 100ms }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ takes: 20s }] }
  events: [{ at: 10s, do: drain }, { at: 10m, do: prompt }]
  expect: { calls: { job: { child: { state: completed } } } }
