about: A shortened request takes its newer turns from the uncut transcript, so long results are sent whole just when the context is full.
file: context/shorten.ts
replace: |-
  rest.map(mended), cut.slice(to)
with: |-
  rest.map(mended), whole.slice(to)
witness:
  limits: { maxResultChars: 1000 }
  model: { contextWindow: 3000 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ repeat: 14, calls: [{ tool: read_file, size: 2500 }] }] }
