about: Replay reads an outcome only under the record of its leg, so when that one is damaged a good answer is handed back as interrupted work.
file: storage/replay.ts
replace: |-
  else if (entry.type === 'outcome' && !recordedLegs.has(entry.callId)) {
        // The record of its leg is damaged, but the outcome is still good.
        if (open?.callId !== thread) closeLeg();
        open = { callId: entry.callId, firstMessage: messages.length };
      } else if (entry.type === 'leg') {
with: |-
  else if (entry.type === 'leg') {
witness:
  limits: { maxWait: 5s }
  store: { damage: [{ at: 1m, of: job, record: leg }] }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - {}
        - calls: [{ wait: job, as: outcome }]
    worker: { script: [{ takes: 30s }] }
  events: [{ at: 2m, do: crash }, { at: 3m, do: prompt }]
  expect: { calls: { outcome: { status: completed } } }
