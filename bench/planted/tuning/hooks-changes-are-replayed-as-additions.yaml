about: Replay puts a revision after the messages that it replaced, so a restart brings back what a runner's hooks had taken out.
file: storage/replay.ts
replace: |-
  let place = Math.max(0, messages.length - drop);
with: |-
  let place = Math.max(from, messages.length);
witness:
  agents:
    lead: { runner: hooks, script: [{ calls: [{ tool: lookup }] }] }
  events: [{ at: 1m, do: crash }, { at: 2m, do: prompt }]
  expect: { totals: { children: 0 } }
