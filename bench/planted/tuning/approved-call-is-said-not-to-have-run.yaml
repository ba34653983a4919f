about: Replay keeps a drain's note that a call was not run after a later host has let it through, so a crash in the tool has the model told to make it again.
file: storage/replay.ts
replace: |-
  const old = entry.waiting ? undefined : results.get(entry.turn)?.get(entry.index);
with: |-
  const old = entry.waiting ? results.get(entry.turn)?.get(entry.index) : undefined;
witness:
  agents:
    lead: { script: [{ calls: [{ tool: pay, takes: 1m, approval: { answer: approve, takes: 20s } }] }] }
  events:
    - { at: 10s, do: drain }
    - { at: 20s, do: prompt }
    - { at: 1m, do: crash }
    - { at: 2m, do: prompt }
  expect: { totals: { children: 0 } }
