about: Replay leaves out the notices of a turn, so after a restart a late outcome is in neither the transcript nor the inbox.
file: storage/replay.ts
replace: |-
  for (const note of entry.notes) messages.push(note);
with: ''
witness:
  limits: { maxWait: 5s }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ takes: 10s }] }
  events: [{ at: 20s, do: prompt }, { at: 30s, do: crash }, { at: 40s, do: prompt }]
