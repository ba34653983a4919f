about: >-
  The lead waits for one child a dozen times, and then runs one tool a dozen times. That is no loop that gets
  nowhere, so it keeps its tools.
limits: { maxWait: 10s }
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: job }]
      - { repeat: 12, calls: [{ wait: job }] }
      - { repeat: 12, calls: [{ tool: read }, { tool: read, fault: error }] }
      - calls: [{ wait: job, as: last }]
  worker: { script: [{ takes: 160s }] }
expect:
  calls:
    job: { status: handed_over }
    last: { status: completed }
