about: Only an answer carries its leg's usage, so a restart gives the tokens of a failed leg back to its tree.
file: work/leg.ts
replace: |-
  if (usage) outcome.usage = usage;
with: |-
  if (usage && outcome.status === 'completed') outcome.usage = usage;
witness:
  limits: { maxTreeTokens: 60000 }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - takes: 1s
        - calls: [{ resume: job }]
    worker: { script: [{ repeat: 5, calls: [{ tool: read_file, size: 16000 }] }, { fault: error }, { repeat: 5, calls: [{ tool: search }] }] }
  events: [{ at: 1m, do: crash }, { at: 2m, do: prompt }]
