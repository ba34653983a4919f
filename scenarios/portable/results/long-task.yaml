about: >-
  The task is 1,000 characters long, in several paragraphs. A child that is given only its first line, or its
  first few hundred characters, works on something else than was asked.
agents:
  lead:
    script:
      - { calls: [{ delegate: worker, as: task, taskSize: 1000 }] }
      - takes: 2s
  worker:
    script: [{ takes: 5s }]
expect:
  rounds: [{ outcome: answered }]
