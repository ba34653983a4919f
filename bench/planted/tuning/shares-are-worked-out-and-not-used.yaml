about: A result that is over its share is cut only to its own bound, so a turn with many long ones goes far past its room.
file: context/cuts.ts
replace: |-
  const kept = Math.min(share, maxChars);
with: |-
  const kept = maxChars;
witness:
  limits: { maxResultChars: 1000 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ tool: read_file, size: 3000, count: 12 }] }] }
