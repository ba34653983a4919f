about: A transcript that is read back loses its shortening, so a resumed child sends what the provider had already refused.
file: storage/transcript.ts
replace: |-
  this.shortened = shortening;
      this.waitingTurn = waitingTurn;
with: |-
  this.waitingTurn = waitingTurn;
witness:
  model: { contextWindow: 10000 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }, { calls: [{ resume: job, as: again }] }] }
    worker: { script: [{ repeat: 8, calls: [{ tool: read_file, size: 10000 }] }] }
  expect: { calls: { again: { status: completed } } }
