about: Replay keeps the first shortening of a transcript, so after a restart the provider is sent what it had already refused.
file: storage/replay.ts
replace: |-
  replayed.shortening = entry;
with: |-
  replayed.shortening ??= entry;
witness:
  model: { contextWindow: 10000 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: first }] }, {}, { calls: [{ resume: first, as: again }] }] }
    worker: { script: [{ repeat: 12, calls: [{ tool: read_file, size: 10000 }] }] }
  events: [{ at: 2m, do: crash }, { at: 3m, do: prompt }]
