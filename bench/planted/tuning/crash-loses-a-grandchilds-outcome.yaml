about: Recovery posts outcomes to the top agent only, so a child that is resumed after a crash never hears of its helper.
file: storage/recovery.ts
replace: |-
  if (!parent.shown.has(ending.callId)) thread.post(ending);
with: |-
  if (thread.depth === 1 && !parent.shown.has(ending.callId)) thread.post(ending);
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: manager, as: first }] }, { calls: [{ resume: first, as: again }] }] }
    manager: { script: [{ calls: [{ delegate: worker, as: job }, { tool: build, takes: 1m }] }] }
    worker: {}
  events: [{ at: 10s, do: crash }, { at: 20s, do: prompt }]
