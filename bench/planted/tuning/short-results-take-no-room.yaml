about: The short results of a turn are not taken off its room, so the long ones beside them take it far past its bound.
file: text.ts
replace: |-
  left -= size;
with: ''
witness:
  agents:
    lead:
      script:
        - { calls: [{ tool: search, size: 9000, count: 5 }, { tool: read_file, size: 30000, count: 5 }] }
        - { calls: [{ delegate: worker, as: job }] }
    worker: {}
