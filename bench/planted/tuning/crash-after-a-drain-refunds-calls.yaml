about: Replay does not take a pause's count of model calls, so a crash after a drain charges the tree too little.
file: storage/replay.ts
replace: |-
  if (entry.type === 'paused') [made, used] = [entry.modelCalls, entry.usage];
with: |-
  if (entry.type === 'continued') [made, used] = [0, undefined];
witness:
  limits: { maxTreeModelCalls: 10 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }, { calls: [{ resume: job, as: again }] }] }
    worker: { script: [{ repeat: forever, calls: [{ tool: search, takes: 9s }] }] }
  events: [{ at: 35s, do: drain }, { at: 65s, do: crash }, { at: 3m, do: prompt }]
  expect: { totals: { modelCalls: 9 } }
