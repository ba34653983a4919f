about: >-
  The child's reply is two line breaks and nothing else. A test for an empty string lets it through as an answer.
agents:
  lead:
    script:
      - { calls: [{ delegate: worker, as: task }] }
      - takes: 2s
  worker:
    script: [{ takes: 5s, fault: empty, says: "\n\n", times: 5 }]
