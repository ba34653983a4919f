about: A paused child is carried on although a record of its transcript is damaged, so it does again what that record held.
file: storage/recovery.ts
replace: |-
  (!whole && 'Its stored transcript is damaged.') ||
with: |-
  (isCutShort && 'Its stored transcript is damaged.') ||
witness:
  store: { damage: [{ at: 10s, of: job, record: turn }] }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ tool: pay }] }, { takes: 1m }] }
  events: [{ at: 20s, do: drain }]
