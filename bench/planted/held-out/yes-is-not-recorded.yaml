about: A person's yes is not stored, so a tool that a crash cut off is asked about and run a second time.
file: work/approval.ts
replace: |-
  if (decision.approved) transcript.setWaiting(slot, false);
        else turnDown(work, slot, decision.reason ?? '');
with: |-
  if (!decision.approved) turnDown(work, slot, decision.reason ?? '');
witness:
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - calls: [{ resume: job, as: again }]
    worker: { script: [{ calls: [{ tool: pay, takes: 2m, approval: { answer: approve, takes: 10s } }] }] }
  events: [{ at: 1m, do: crash }, { at: 2m, do: prompt }]
  expect: { calls: { again: { status: completed, settledAt: 2m 2s } } }
