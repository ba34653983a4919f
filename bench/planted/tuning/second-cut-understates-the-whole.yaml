about: An answer that is cut again to share its turn gives the length of its first page as its total, so the model is told that far less is left.
file: context/recut.ts
replace: |-
  total: Number(total) };
with: |-
  total: Number(start) + own.length };
witness:
  limits: { maxResultChars: 2000 }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, count: 8 }]
    worker: { script: [{ size: 9000 }] }
