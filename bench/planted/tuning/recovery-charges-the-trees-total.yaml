about: Replay charges each leg with the tokens of its whole tree, so after a restart a tree runs out with tokens to spare.
file: storage/replay.ts
replace: |-
  addUsage(replayed.usage, outcome.usage)
with: |-
  addUsage(replayed.usage, outcome.treeUsage ?? outcome.usage)
witness:
  limits: { maxTreeTokens: 25000 }
  agents:
    lead:
      script:
        - { calls: [{ delegate: manager, as: job }] }
        - {}
        - { calls: [{ resume: job, as: again }] }
    manager: { script: [{ calls: [{ delegate: worker, as: part }] }] }
    worker: { script: [{ repeat: 2, calls: [{ tool: read_file, size: 16000 }] }] }
  events: [{ at: 30s, do: crash }, { at: 1m, do: prompt }]
  expect: { calls: { again: { status: completed } } }
