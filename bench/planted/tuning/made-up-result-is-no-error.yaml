about: Replay flags a call without a result as an error only if it waited for a person, so a tool that a crash cut off reads as a success and is handed back as a finding.
file: storage/replay.ts
replace: |-
  isWaiting(index) ? UNAPPROVED : cutOff, true));
with: |-
  isWaiting(index) ? UNAPPROVED : cutOff, isWaiting(index)));
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ tool: build, takes: 1m }] }] }
  events: [{ at: 20s, do: crash }, { at: 1m, do: prompt }]
