about: Each cut starts the copy of the transcript afresh, so an earlier long result is sent whole once a second one comes.
file: context/outline.ts
replace: |-
  this.copy ??= whole.slice(0, from);
with: |-
  this.copy = whole.slice(0, from);
witness:
  limits: { maxResultChars: 1000 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ repeat: 2, calls: [{ tool: read_file, size: 9000 }] }] }
