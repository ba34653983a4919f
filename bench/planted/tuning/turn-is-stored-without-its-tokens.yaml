about: A turn's record leaves out its usage, so a crash gives the tree back the tokens of the leg that it cut off.
file: storage/transcript.ts
replace: |-
  notes, shown, reply, ...(usage && { usage }) }
with: |-
  notes, shown, reply }
witness:
  limits: { maxTreeTokens: 60000 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }, { calls: [{ resume: job, as: again }] }] }
    worker: { script: [{ repeat: 12, calls: [{ tool: read_file, size: 16000, takes: 9s }] }] }
  events: [{ at: 45s, do: crash }, { at: 2m, do: prompt }]
  expect: { totals: { modelCalls: 7 } }
