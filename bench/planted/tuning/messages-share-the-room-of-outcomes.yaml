about: A parent's message is cut to its share of the notices' room, although the child has no way to read the rest.
file: context/cuts.ts
replace: |-
  clip(text, contextShare)
with: |-
  clip(text, share)
witness:
  limits: { maxResultChars: 100, maxWait: 5s }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - calls: [{ send: job, count: 12 }]
    worker: { script: [{ calls: [{ tool: search, takes: 30s }] }] }
