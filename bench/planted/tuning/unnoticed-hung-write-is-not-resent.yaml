about: A write that hung while nobody waited is not sent again, so a tool is refused long after the outage is over.
file: storage/journal.ts
replace: |-
  else if (!this.trouble && !last) this.resendOverdue();
with: ''
witness:
  store: { outages: [{ from: 5s, for: 3s, fault: hang }] }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ tool: quick, takes: 5s }, { tool: slow, takes: 1m }] }, { calls: [{ tool: save, as: save }] }] }
  expect: { calls: { save: { status: completed } } }
