about: A list leaves out even its first row if that does not fit, so with a small maxResultChars the model is sent to the same empty page for ever.
file: tools/sub-threads.ts
replace: |-
  if (room < 0 && children.length > 0) break;
with: |-
  if (room < 0) break;
witness:
  limits: { maxResultChars: 60 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker }] }, { calls: [{ list: true }] }] }
    worker: {}
