about: Every item of the inbox counts as shown, even those for which a full context left no room.
file: context/view.ts
replace: |-
  this.shown.push(...items.keys());
with: |-
  this.shown.push(...thread.inbox.read(CROWD, toolsOff).keys());
witness:
  model: { contextWindow: 2000 }
  limits: { maxWait: 10s }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, count: 12 }]
        - takes: 1s
    worker: { script: [{ takes: 1m, size: 3000 }] }
  events: [{ at: 2m, do: prompt }, { at: 3m, do: prompt }]
  expect: { totals: { children: 12 } }
