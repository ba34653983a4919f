about: Replay finds no leg in a child whose first record is damaged and that a crash cut off, so its readable work is never handed back.
file: storage/replay.ts
replace: |-
  const [first] = records;
    if (!open && first?.parent && messages.length > 0) open = { callId: first.thread, firstMessage: 0 };
    if (open?.pause
with: |-
  if (open?.pause
witness:
  store: { damage: [{ at: 10s, of: job, record: 0 }] }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ says: A first finding, calls: [{ tool: search }] }, { takes: 1m }] }
  events: [{ at: 20s, do: crash }, { at: 1m, do: prompt }]
