about: The outcome of a leg that a crash cut off leaves out what its tools returned.
file: storage/replay.ts
replace: |-
  { ...(findings && { findings }), ...(usage && { usage }) }
with: |-
  { ...(usage && { usage }) }
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }, { calls: [{ wait: job, as: look }] }] }
    worker: { script: [{ repeat: 2, calls: [{ tool: search }] }, { takes: 1m }] }
  events: [{ at: 20s, do: crash }, { at: 30s, do: prompt }]
