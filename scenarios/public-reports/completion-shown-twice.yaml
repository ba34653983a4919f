about: A completion was sent again after a slow acknowledgement, and shown twice.
limits: { maxWait: 1m }
store: { takes: 4s }
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: a, start: { fault: duplicate } }]
      - takes: 5s
      - calls: [{ tool: search }]
      - takes: 5s
  worker:
    script: [{ takes: 3m }]
events: [{ at: 10m, do: prompt }, { at: 20m, do: prompt }]
expect:
  rounds: [{ delivered: [] }, { delivered: [a] }, { delivered: [] }]
control: { without: [shown-once], breaks: [correlation] }
