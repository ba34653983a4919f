about: The tokens of a paused leg are not charged to its tree on the next host.
file: storage/replay.ts
replace: |-
  replayed.usage = addUsage(replayed.usage, open.pause.usage);
with: ''
witness:
  limits: { maxTreeTokens: 60000 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ takes: 2s, repeat: 20, calls: [{ tool: read_file, size: 8000 }] }] }
  events: [{ at: 12s, do: drain }]
  expect: { calls: { job: { child: { toolCalls: 8 } } } }
