about: Replay keeps only the last turn's tokens of a leg that a crash cut off, so its tree can spend the others again.
file: storage/replay.ts
replace: |-
  used = addUsage(used, entry.usage);
with: |-
  used = entry.usage;
witness:
  limits: { maxTreeTokens: 60000 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: first }] }, { calls: [{ resume: first, as: again }] }] }
    worker: { script: [{ takes: 2s, repeat: 20, calls: [{ tool: read_file, size: 8000 }] }] }
  events: [{ at: 12s, do: crash }, { at: 20s, do: prompt }]
  expect: { calls: { first: { child: { toolCalls: 8 } } } }
