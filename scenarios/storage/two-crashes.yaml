about: A child is resumed after each of two crashes, and runs no tool twice.
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: first }]
      - calls: [{ resume: first, as: second }]
      - calls: [{ resume: first, as: third }]
  worker:
    script: [{ takes: 20s, repeat: 6, calls: [{ tool: write_file }] }]
events: [{ at: 50s, do: crash }, { at: 1m, do: prompt }, { at: 1m 50s, do: crash }, { at: 2m, do: prompt }]
expect:
  calls:
    third: { status: completed, child: { toolCalls: 6 } }
  rounds: [{ outcome: crashed }, { delivered: [first] }, { outcome: answered, delivered: [second] }]
control: { without: [recovery], breaks: [work-kept] }
