about: Replay looks a turn's results up by its position among the readable records, so after one lost record every later tool counts as interrupted.
file: storage/replay.ts
replace: |-
  results.get(sequence) ?? new Map(), isWaiting);
with: |-
  results.get(index) ?? new Map(), isWaiting);
witness:
  store: { damage: [{ at: 30s, record: 1, fault: missing }] }
  agents:
    lead: { script: [{}, { calls: [{ tool: search }, { delegate: worker }] }] }
    worker: {}
  events: [{ at: 10s, do: prompt }, { at: 40s, do: crash }, { at: 1m, do: prompt }]
