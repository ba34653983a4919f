about: The results of a turn share the room of one, so several that each fit are cut.
file: context/outline.ts
replace: |-
  RESULTS_PER_TURN * maxChars
with: |-
  maxChars
witness:
  agents:
    lead:
      script:
        - { calls: [{ tool: read_file, size: 15000, count: 3 }] }
        - { calls: [{ delegate: worker, as: job }] }
    worker: {}
