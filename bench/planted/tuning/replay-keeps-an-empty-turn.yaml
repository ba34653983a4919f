about: Replay puts an empty reply into the transcript, so the resume of a child that gave one sends a turn that providers refuse.
file: storage/replay.ts
replace: |-
  if (!isEmptyTurn(entry.reply)) messages.push(entry.reply);
with: |-
  messages.push(entry.reply);
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: first }] }, { calls: [{ resume: first, as: again }] }] }
    worker: { script: [{ fault: empty }] }
