about: A drain pauses a new leg before its parent's turn is stored, so the next host carries on a child that its parent does not know of.
file: work/leg.ts
replace: |-
  if (this.is === 'launching' || (this.is === 'recording' && this.started)) this.pause();
with: |-
  if (this.is === 'launching' || this.is === 'recording') this.pause();
witness:
  store: { outages: [{ from: 500ms, for: 1s, takes: 10ms }] }
  schedule: { top/write 2: { takes: 10m }, top/retry 1: { takes: 10m }, top/retry 2: { takes: 10m }, top/retry 3: { takes: 10m } }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ tool: send }] }] }
  events: [{ at: 2s, do: drain }, { at: 1m, do: prompt }]
