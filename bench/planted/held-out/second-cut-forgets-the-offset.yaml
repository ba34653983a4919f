about: A page that is cut again to share its turn's room is numbered from 0, so the model is sent to the wrong offset.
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
        - calls: [{ wait: job, offset: 1000, as: more }, { tool: fetch, size: 3000, count: 6 }]
    worker: { script: [{ size: 4000 }] }
  expect: { calls: { more: { status: completed } } }
