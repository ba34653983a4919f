about: An answer that is cut again to share its turn keeps its first note on where to read on, so the model can skip the part between the two cuts.
file: context/recut.ts
replace: |-
  .replace(SPAN, '')
      .replace(quote('findings'
with: |-
  .replace(quote('findings'
witness:
  limits: { maxResultChars: 1000 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, count: 8 }] }] }
    worker: { script: [{ size: 3000 }] }
