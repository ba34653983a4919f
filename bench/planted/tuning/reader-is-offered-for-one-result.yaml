about: The tool that reads on is offered only if the last message is cut, so a long result cannot be read once another follows it.
file: context/view.ts
replace: |-
  kept.some((each) => needsReader
with: |-
  kept.slice(-1).some((each) => needsReader
witness:
  limits: { maxResultChars: 1000 }
  agents:
    lead:
      script:
        - { calls: [{ tool: read_file, size: 3500, as: big }, { tool: search }] }
        - { calls: [{ read: big, offset: 1000, as: more }] }
        - { calls: [{ delegate: worker, as: job }] }
    worker: {}
