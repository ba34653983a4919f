about: Replay keeps the first result of a call, so one that was denied after a drain is put to a person again at the next restart.
file: storage/replay.ts
replace: |-
  if (entry.type === 'result')
        results.set(
with: |-
  if (entry.type === 'result' && !results.get(entry.turn)?.has(entry.index))
        results.set(
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ tool: pay, as: pay, approval: { answer: deny, takes: 10s } }] }, { takes: 30s }] }
  events: [{ at: 5s, do: drain }, { at: 25s, do: drain }]
