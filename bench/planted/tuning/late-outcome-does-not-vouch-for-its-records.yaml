about: Replay learns that a child was stored only from the results of calls, so one whose outcome came through the inbox is offered for a resume although its last records have vanished.
file: storage/replay.ts
replace: |-
  if (entry.type === 'turn')
        for (const [index, callId] of entry.shown.entries())
          if (saysStored(entry.notes[index])) replayed.storedLegs.add(callId);
      if (entry.type === 'outcome') outcomes
with: |-
  if (entry.type === 'outcome') outcomes
witness:
  limits: { maxWait: 5s }
  store: { damage: [{ at: 90s, of: job, record: outcome, fault: missing }] }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - { repeat: 2 }
        - calls: [{ resume: job, as: more }]
    worker: { script: [{ calls: [{ tool: pay, takes: 20s }] }] }
  events: [{ at: 1m, do: prompt }, { at: 2m, do: crash }, { at: 3m, do: prompt }]
  expect: { calls: { more: { status: not_started, reason: not_resumable } } }
