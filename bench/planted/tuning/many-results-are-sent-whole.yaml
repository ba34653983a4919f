about: A turn is measured by its longest result, so many that each fit are sent uncut, far past the room of one turn.
file: storage/transcript.ts
replace: |-
  size = role === 'tool' ? size + text.length : 0;
with: |-
  size = role === 'tool' ? text.length : 0;
witness:
  limits: { maxResultChars: 2000, maxTreeTokens: 12000 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ tool: read_file, size: 1900, count: 30 }] }, { calls: [{ tool: search }] }] }
  expect: { calls: { job: { status: completed } } }
