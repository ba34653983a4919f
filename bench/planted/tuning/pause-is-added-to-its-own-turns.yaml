about: Replay adds a pause's count of calls to the turns that it already covers, so after a drain and a crash a tree runs out with calls to spare.
file: storage/replay.ts
replace: |-
  [made, used] = [entry.modelCalls, entry.usage];
with: |-
  [made, used] = [made + entry.modelCalls, entry.usage];
witness:
  limits: { maxTreeModelCalls: 14 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }, { calls: [{ resume: job }] }] }
    worker: { script: [{ repeat: 10, calls: [{ tool: search, takes: 9s }] }] }
  events: [{ at: 45s, do: drain }, { at: 65s, do: crash }, { at: 2m, do: prompt }]
