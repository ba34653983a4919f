about: The tool that reads on looks in the cut copy of a result, so the rest of it can never be read.
file: tools/read-result.ts
replace: |-
  page(result.text, room,
with: |-
  page((outline.cut[messages.indexOf(result)] ?? result).text, room,
witness:
  limits: { maxResultChars: 1000 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker:
      script:
        - { calls: [{ tool: read_file, size: 5000, as: file }] }
        - { calls: [{ read: file, offset: 1000 }] }
