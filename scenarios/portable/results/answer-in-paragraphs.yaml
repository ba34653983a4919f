about: >-
  The answer has a heading, paragraphs, a list and a rule. Code that splits it at one of these, and keeps one
  part, loses the rest.
agents:
  lead:
    script:
      - { calls: [{ delegate: worker, as: task }] }
      - takes: 2s
  worker:
    script:
      - takes: 5s
        says: |-
          I compared the two offers.

          ## Findings

          - The first is cheaper by a tenth.
          - The second includes delivery.

          ---

          Take the second.
expect:
  rounds: [{ outcome: answered }]
