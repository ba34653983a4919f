about: A journal stays in trouble after its failed write has landed, so a tool's result is not sent until the next turn and a crash loses it.
file: storage/journal.ts
replace: |-
  this.trouble = undefined;
with: ''
witness:
  store: { outages: [{ for: 10ms, fault: error }] }
  agents:
    lead: { script: [{ calls: [{ tool: pay, takes: 5s }] }, { takes: 1m, calls: [{ delegate: worker }] }] }
    worker: {}
  events: [{ at: 20s, do: crash }, { at: 30s, do: prompt }]
