about: >-
  A child outgrows its context again and again. Each time, the host sums up the last summary and the turns
  that have been left out since.
model: { contextWindow: 4000 }
host: { shorten: { takes: 3s, size: 3000 } }
agents:
  lead: { script: [{ calls: [{ delegate: reader, as: job }] }] }
  reader:
    script:
      - { repeat: 20, size: 600, calls: [{ tool: read, size: 1500 }] }
expect:
  calls:
    job: { status: completed, child: { toolCalls: 20 } }
