about: A leg that is carried on forgets the tokens that it had used, so the next restart gives them back to its tree.
file: work/leg.ts
replace: |-
  this.usage = usage;
with: ''
witness:
  limits: { maxTreeTokens: 60000 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ repeat: 12, calls: [{ tool: read_file, size: 16000, takes: 9s }] }] }
  events: [{ at: 35s, do: drain }, { at: 45s, do: drain }, { at: 5m, do: prompt }]
  expect: { totals: { modelCalls: 6 } }
