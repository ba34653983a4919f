about: A pause does not record that the host had resumed its child alone, so a helper whose parent once died in a crash is failed by the next drain.
file: work/leg.ts
replace: |-
  ...(usage && { usage }),
          ...(thread.parent?.parent && !thread.parent.leg && { alone: true }),
with: |-
  ...(usage && { usage }),
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: middle, as: job }] }] }
    middle: { script: [{ calls: [{ delegate: helper, as: help }] }] }
    helper: { script: [{ takes: 1m }] }
  events: [{ at: 20s, do: crash }, { at: 1m, do: resume, of: help }, { at: 70s, do: drain }]
