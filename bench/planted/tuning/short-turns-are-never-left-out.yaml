about: A transcript with no long result is taken to fit, so an agent that fills its context with many short turns fails.
file: context/view.ts
replace: |-
  const fits = !shortening && !transcript.isIllFormed
with: |-
  const fits = !transcript.isIllFormed
witness:
  model: { contextWindow: 3000 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ repeat: 14, calls: [{ tool: read_file, size: 1500 }] }] }
