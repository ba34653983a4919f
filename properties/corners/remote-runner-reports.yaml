about: >-
  A runner calls its model by itself, for longer than an idle one may stay. Its tokens are counted, and its
  answer is in the transcript that a resume gets.
agents:
  lead:
    script:
      - calls: [{ delegate: sandbox, as: first }]
      - calls: [{ resume: first, as: again }]
  sandbox: { runner: remote, script: [{ takes: 15m }] }
expect:
  calls:
    first: { status: completed }
    again: { status: completed }
