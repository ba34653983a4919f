about: >-
  A tool's failure is its result. One that is cut off is recorded as interrupted, and a resume does not run it again.
limits: { timeout: 1m }
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: first }]
      - calls: [{ resume: first, as: again }]
  worker:
    script:
      - calls: [{ tool: read_file, as: broken, fault: error }, { tool: deploy, as: cut-off, takes: 2m }]
expect:
  calls:
    broken: { status: failed }
    cut-off: { status: cancelled, text: interrupted and its outcome is unknown }
    again: { status: completed, child: { toolCalls: 2 } }
control: { without: [backstop], breaks: [bounded-wait] }
