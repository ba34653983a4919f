about: A thread is told that its records have landed only after an outage, so with a slow store the host never hears that a stopped child has become resumable.
file: storage/journal.ts
replace: |-
  this.report('store:recovered', 'Every record is stored.');
      }
      this.endlessWait?.();
      this.onCaughtUp();
with: |-
  this.report('store:recovered', 'Every record is stored.');
        this.onCaughtUp();
      }
      this.endlessWait?.();
witness:
  limits: { timeout: 30s }
  store: { takes: 1s }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }, { takes: 20s }] }
    worker: { script: [{ takes: 2m }] }
