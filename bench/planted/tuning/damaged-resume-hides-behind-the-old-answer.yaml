about: Replay begins a leg only at its own record, so when that of a resume is damaged and a crash cuts it off, the earlier answer stands for its outcome.
file: storage/replay.ts
replace: |-
  if (entry.type === 'started' && isPastStart) {
with: |-
  if (entry.type === 'started' && isPastStart && !open) {
witness:
  store: { damage: [{ at: 20s, of: job, record: leg }] }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - calls: [{ resume: job, as: more }]
        - calls: [{ wait: job, as: outcome }]
    worker: { script: [{}, { says: Half is done., calls: [{ tool: search, takes: 2m }] }] }
  events: [{ at: 30s, do: crash }, { at: 1m, do: prompt }]
  expect: { calls: { outcome: { status: failed, reason: interrupted } } }
