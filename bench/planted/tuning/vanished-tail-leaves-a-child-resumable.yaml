about: Recovery marks a child as damaged only for a gap, so one whose last records have vanished is offered for a resume.
file: storage/recovery.ts
replace: |-
  if (!whole) thread.journal.markDamaged();
with: |-
  if (!intact) thread.journal.markDamaged();
witness:
  store: { damage: [{ at: 30s, of: job, record: outcome, fault: missing }] }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }, {}, { calls: [{ resume: job }] }] }
    worker: { script: [{ calls: [{ tool: pay }] }] }
  events: [{ at: 1m, do: crash }, { at: 2m, do: prompt }]
