about: A transcript keeps only its first shortening, so once it has outgrown that, each turn begins with a request that is refused.
file: storage/transcript.ts
replace: |-
  if (!shortening || shortening === this.shortened) return;
with: |-
  if (!shortening || this.shortened) return;
witness:
  model: { contextWindow: 3000 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ repeat: 20, calls: [{ tool: read_file, size: 1500 }] }] }
