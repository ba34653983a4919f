about: An answer that is cut to share its turn keeps its old first line, which says that it is whole.
file: context/recut.ts
replace: |-
  JSON.stringify({ ...header, truncated: true })
with: |-
  JSON.stringify(header)
witness:
  limits: { maxResultChars: 1000 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, count: 8 }] }] }
    worker: { script: [{ size: 900 }] }
