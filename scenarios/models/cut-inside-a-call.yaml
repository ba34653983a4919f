about: >-
  A child's reply runs out of tokens inside its second call. Neither call runs until a resume has made both
  whole.
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: job }]
      - calls: [{ resume: job, as: again }]
  worker:
    script:
      - { fault: cut-calls, calls: [{ tool: read_file }, { tool: write_file }] }
expect:
  calls:
    job: { status: failed, reason: cut_stream }
    again: { status: completed, child: { toolCalls: 2 } }
# Were the cut overlooked, the unfinished call would still be refused for its arguments.
control: { without: [finish-marker], breaks: [single-executor] }
