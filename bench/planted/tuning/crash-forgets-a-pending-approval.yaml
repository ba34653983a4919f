about: Only a drain records that a call waits for a person, so after a crash the call counts as cut off and nobody is asked again.
file: work/approval.ts
replace: |-
  if (work.hasAccess) transcript.setWaiting(slot, true);
with: |-
  if (work.hasAccess) work.onDrain(() => transcript.setWaiting(slot, true));
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: first }] }, { calls: [{ resume: first, as: again }] }] }
    worker: { script: [{ calls: [{ tool: pay, approval: { answer: approve, takes: 20s } }] }] }
  events: [{ at: 10s, do: crash }, { at: 1m, do: prompt }]
  expect: { calls: { again: { settledAt: 82s } } }
