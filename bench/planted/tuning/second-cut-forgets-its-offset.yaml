about: A page that is cut again to share its turn counts from zero, so the model is told to read on at the wrong place.
file: context/recut.ts
replace: |-
  const from = Number(start) + (page.truncated?.from ?? 0);
with: |-
  const from = page.truncated?.from ?? 0;
witness:
  limits: { maxResultChars: 1000 }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - calls: [{ wait: job, offset: 2000, as: more }, { tool: read_file, size: 1000, count: 8 }]
    worker: { script: [{ size: 5000 }] }
