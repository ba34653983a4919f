about: A transcript keeps the size of its last turn and not of its largest, so a long result is sent whole one turn later.
file: storage/transcript.ts
replace: |-
  this.largest = Math.max(this.largest, size);
with: |-
  this.largest = size;
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker:
      script:
        - { calls: [{ tool: read_file, size: 100000 }] }
        - { repeat: 1, calls: [{ tool: search }] }
