about: A full page that was read on is cut like any long result, so it loses the mark that says where the next one begins.
file: context/cuts.ts
replace: |-
  text.length <= maxChars || name === reader || sizes[index] === 0
with: |-
  text.length <= maxChars || sizes[index] === 0
witness:
  limits: { maxResultChars: 1000 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker }] }] }
    worker:
      script:
        - calls: [{ tool: read_file, size: 5000, as: file }]
        - calls: [{ read: file, offset: 1000, as: more }]
